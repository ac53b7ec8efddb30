# Words that mean no taught part. Written by a language model; it is training data, and prediction never reads it.
# phrases.yaml explains the patterns. Commas separate them here, and "left" stands for "right" too.

# Nouns. Each is taught alone, and within the `frames` below.
nouns:
  objects: &objects >-
    airplane, anchor, armchair, arrow, axe, backpack, bag, ball, balloon, banana, basket, battery, bed, bench, bicycle,
    blanket, boat, bolt, book, boot, bottle, bowl, box, bracelet, brick, bridge, broom, brush, bucket, building, bus, cabinet,
    cable, cake, camera, candle, car, carpet, carrot, chain, chair, church, clock, coat, coffee cup, coin, computer, couch,
    crayon, cup, curtain, desk, dish, door, drawer, dress, drill, drone, drum, engine, envelope, fan, fence, flag, flute,
    fridge, glass, glove, guitar, hammer, hat, helicopter, helmet, house, jacket, jar, jet, jug, kettle, key, keyboard,
    kite, knife, ladder, lamp, laptop, lettuce, lid, microphone, microscope, mirror, motorcycle, mug, nail, needle,
    newspaper, oven, paintbrush, pan, pants, paper, pen, pencil, phone, piano, pillow, pipe, pipette, pizza, plane, plate,
    potato, printer, queue, radio, ribbon, rocket, roof, rope, ruler, sandwich, scarf, scissors, screen, screw, screwdriver,
    ship, shirt, shoe, shovel, sink, skateboard, sock, sofa, spoon, stairs, stick, stool, stove, suitcase, sword, syringe,
    table, teapot, television, tent, tire, toaster, toothbrush, torch, tower, tractor, train, tripod, trousers, truck,
    trumpet, umbrella, vase, violin, wallet, watch, wheel, window, wine bottle, wire, wrench, zipper
  more objects: &more_objects >-
    accordion, anvil, apron, ashtray, banjo, barbecue, bathtub, beaker, binoculars, blender, bookshelf, bulldozer, calculator,
    canoe, centrifuge, chandelier, chimney, chisel, clipboard, corkscrew, crowbar, cushion, dishwasher, doorknob, doormat,
    dumbbell, easel, faucet, fireplace, flashlight, flowerpot, forklift, frisbee, funnel, gearbox, goggles, hairdryer, hammock,
    harmonica, hose, hubcap, kayak, lamppost, lantern, lawnmower, lighthouse, mailbox, mattress, microwave, mop, napkin,
    notebook, padlock, parachute, pliers, plunger, pretzel, pumpkin, radiator, rake, sandal, satchel, saucepan, saxophone,
    scooter, slipper, sneaker, spatula, sponge, stapler, stopwatch, submarine, sunglasses, surfboard, sweater, tambourine,
    telescope, thermometer, thermos, trampoline, trombone, tweezers, typewriter, unicycle, wardrobe, wheelbarrow, whisk,
    windmill, windshield, wristwatch, xylophone, bumper, exhaust, fender, gasket, piston, rudder pedal, sleeve, pocket, cuff
  scenery: &scenery >-
    background, bay, beach, branch, bush, cave, city, cliff, cloud, comet, coral, desert, field, flower, forest, garden,
    glacier, grass, ground, hill, horizon, hurricane, iceberg, island, lake, leaf, log, meadow, moon, mountain, mud,
    mushroom, nest, ocean, path, pebble, petal, pond, puddle, rain, rainbow, reef, river, road, rock, room, sand, seaweed,
    shadow, sky, snow, soil, stone, storm, stream, street, sun, tree, twig, valley, volcano, water, wave, burrow, web
  laboratory: &laboratory >-
    arena, cage, maze, tank, chamber, platform, treadmill, running wheel, lever, spout, lick port, nose poke port, feeder,
    food pellet, water bottle, LED, light, speaker, wall, floor, object, novel object, joystick, tube, petri dish, well,
    beam, rod, grid, scale bar, checkerboard, reward port, shelter, bedding, open arm, closed arm, obstacle, stimulus,
    laser, electrode, optic fiber, perch, image, picture, frame, video, bounding box, page, line, graph, leash, harness
  organs: >-
    liver, heart, lung, lungs, kidney, kidneys, spleen, pancreas, brain, intestine, small intestine, colon, bladder,
    gall bladder, gallbladder, urinary bladder, appendix, uterus, ovary, testis, prostate, thyroid, adrenal gland, aorta,
    artery, vein, nerve, spinal cord, bone marrow, cerebellum, hippocampus, cortex, amygdala, diaphragm, esophagus, trachea,
    bronchus, ventricle, atrium, heart valve, lymph node, tonsil, thymus, pituitary, rumen, gizzard, cecum, duodenum,
    rectum, ureter, placenta, retina, optic nerve, cochlea, otolith, blood, blood vessel, muscle, tendon, ligament,
    cartilage, bone, fat, cell, nucleus, mitochondria, neuron, axon, synapse, chromosome, gene, tumor, gland, notochord,
    cerebrum, brainstem, thalamus, medulla, bowel, womb, testicle, urethra, capillary, alveoli, pleura, marrow, entrails,
    ileum, jejunum, abomasum, pylorus, pericardium, epididymis, pineal gland, hepatopancreas, malpighian tubule, viscera,
    gonad, hemisphere, sinus, salivary gland, bile duct, frontal lobe, ganglion, sciatic nerve, jugular vein, oviduct
  other parts: >-
    thumb, index finger, ring finger, middle finger, little finger, pinky, forefinger, fingernail, dewclaw, spur, tooth,
    teeth, molar, incisor, premolar, gums, palate, uvula, baleen, radula, eyelash, eyelashes, moustache, sideburn, fur,
    hair, skin, feather, scale, scales, stripe, stripes, spots, wool, quill, quills, bristle, wound, scar, wart, freckle,
    wrinkle, tattoo, brand, adipose fin, finlet, lateral line, clasper, gill raker, fin ray, haltere, ocellus, ocelli,
    spiracle, siphon, sucker, tube foot, proleg, swimmeret, pleopod, maxilliped, wing vein, crossvein, pterostigma,
    wing cell, seta, cilia, clitellum, penis, scrotum, sheath, chestnut, ergot, parotoid gland, heat pit, photophore,
    lure, egg, cocoon, droppings, footprint, rib, cuticle, exoskeleton, mucus, saliva, pigment, madreporite, ink sac
  ideas: >-
    love, freedom, happiness, justice, democracy, time, music, weather, money, history, idea, problem, question, answer,
    speed, velocity, distance, angle, length, weight, height, temperature, age, sex, species, behavior, likelihood,
    confidence, score, error, noise, signal, data, model, name, color, size, shape, texture, pattern, direction, pose,
    ulcer, cancer, disease, injury, surgery, fracture, temperature sensor, acceleration, orientation, rotation, width,
    anger, fear, hunger, pain, soul, mood, energy, summer, monday, january, breakfast, football, economy, password

# Whole texts, which are taught as they are.
texts:
  animals: >-
    $species, $rare_species, the $species, a $species, left $species, red tailed hawk, hammerhead shark, swallowtail, horned lizard,
    rattlesnake, cottontail, white tailed deer, bighorn sheep, longhorn, spoonbill, hornbill, wagtail, pintail, redwing,
    waxwing, lacewing, copperhead, loggerhead, leatherback, humpback whale, fin whale, yellowfin tuna, bluegill,
    long eared owl, ring tailed lemur, black footed ferret, bottlenose dolphin, daddy long legs, earwig, silverback,
    blackcap, whitethroat, shellfish, hermit crab, spider monkey, canis lupus, felis catus, bos taurus, rattus norvegicus,
    homo sapiens, two dogs, a flock of birds, herd, other animal, prey, predator
  labels: >-
    {marker|bodypart|body part|point|keypoint|kp|node|landmark|joint|part|label|bp|pt|p|lm|dot|id|track|object|target} {0|1|2|3|4|5|7|9|12|17|23|a|b|c},
    {feature|item|position|spot|segment|region|roi|zone|corner|led|cam|ref|m|k|n|x|individual|animal|mouse|column|class} {1|2|3|4|6|8|10|15|a|b},
    {0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|16|20|25|42|99|100|123|2024|one|two|three|first|second|third},
    {a|b|c|d|e|f|g|h|i|j|k|m|n|o|p|q|s|t|u|v|w|x|y|z|aa|ab|xy|xyz|abc}, left {1|2|3|4|5|marker|point|marker 2|dot},
    {marker|bodypart|body part|keypoint|point|landmark|node|label|joint|part|unknown|unnamed|untitled|none|null|nan|test|todo|misc|other},
    {default|dummy|foo|bar|placeholder|undefined|single|scorer|coords|reference|calibration|anything|something|nothing|everything},
    wing vein {L1|L2|L3|L4|L5|1|2|3|junction|intersection|tip}, {vein|crossvein|longitudinal vein} {L2|L3|L5|1|2|4|end|junction},
    {anterior|posterior|humeral} {crossvein|cross vein}, {L2|L3|L4|L5} {vein|vein tip|vein end|wing margin junction},
    {costal|radial|cubital|medial|anal} {vein|cell|break}, wing {landmark|point|marker} {1|2|5|8|12}, alula notch,
    pupil {top|bottom|north|south|east|west|1|2|3|4|5|8|diameter|edge 2}, {thumb|forefinger|pinky finger|ring finger|middle finger} {1|2|3|4|tip|base},
    {tail|wing|back|body|leg|head|fin} {stripe|band|ring|vein|scale|parasite|tick|wound|tumor|implant|sensor} {|1|2|3},
    feather {barb|shaft|vane}, vertebra {L1|L5|T3|C2|S1},
    {digit|finger|phalanx|rib|vertebra|tooth} {1|2|3|4|5|7}
  places: >-
    {left|top|bottom|front|tip|base|end|edge|corner|upper|lower|inner|outer|start|root|apex|distal|proximal|anterior|medial|up|down},
    {top|bottom|upper|lower} left {corner|}, {front|back|rear} left corner, left {edge|corner|tip|end|base|part|half|top|bottom|one|thing},
    the {tip|base|end|edge|top|left|corner|front}, {north|south|east|west|north east|south west} {corner|wall|arm|},
    {here|there|somewhere|anywhere|nowhere|outside|inside|far away|in the distance|next to it|over there|the best spot}
  false friends: >-
    table leg, chair leg, armrest, wing mirror, wing nut, west wing, tail light, taillight, tailgate, tailpipe, tail wind,
    cocktail, ponytail, headlight, headphones, headline, headquarters, head office, head of state, head of department,
    shower head, arrowhead, overhead, eye of the storm, eye of a needle, bull's eye, eye chart, eyeglasses, eye contact,
    earring, earphone, ear of corn, earthquake, nose cone, mouthwash, mouthpiece, river mouth, bottleneck, necktie,
    necklace, backpack, back door, back seat, backyard, feedback, backup, football, footnote, footstool, foothill,
    footpath, handbag, handle, handlebar, handshake, clock hand, second hand, elbow pipe, elbow grease, hip hop, rose hip,
    knee pad, shoulder bag, road shoulder, chest of drawers, treasure chest, belly dance, tree trunk, car trunk, car horn,
    french horn, shoehorn, TV antenna, radio antenna, satellite antenna, hair comb, honeycomb, car hood, shell script,
    door bell, air vent, fin de siecle, bill payment, dollar bill, crown jewels, book spine, tuning fork, fork, body of water,
    body language, car body, lipstick, tongue twister, hump day, speed bump, paw print, hoof print, tail number, leg room,
    saddle blanket, saddlebag, bridle, stirrup, horseshoe print, barbed wire, bar stool, wine rack, roof rack, towel rack,
    heart rate, head direction, head angle, body length, body weight, tail length, wing span, wingbeat frequency, eye color,
    ear infection, headache, back pain, nosebleed, city center, shopping centre, data base, army base, tip jar
  actions and qualities: >-
    running, walking, jumping, sleeping, eating, drinking, flying, swimming, grooming, rearing, sniffing, freezing,
    sitting, standing, climbing, barking, hunting, fighting, mating, digging, licking, resting, grazing, attack, run, jump,
    galloping, trotting, crawling, hopping, limping, pecking, chewing, scratching, panting, wagging, blinking, flapping,
    stretching, crouching, pouncing, foraging, nesting, molting, howling, purring, breathing, lying down, chasing, kicking,
    turn left, look left, go back, come here, stop, sit down, {red|green|blue|yellow|black|white|brown|orange|purple|pink|grey},
    {big|small|fast|slow|happy|sad|cute|beautiful|ugly|old|young|wet|dry|hot|cold|soft|furry|long|dark|bright|dangerous|hidden},
    dark blue, bright red, light green, very fast, $common {running|sleeping|eating|walking|food|toy|house|photo|behavior}
  sentences: >-
    hello, hello world, good morning, thank you, yes, no, ok, please, help, what is this, how are you, what time is it,
    where is it, I don't know, find it, show me everything, all keypoints, this is a test, the quick brown fox,
    lorem ipsum, lorem ipsum dolor sit amet, to be or not to be, once upon a time, the meaning of life, it is raining,
    a photo of a $common, the $common is {sleeping|running|happy|outside}, what the $common {is looking at|wants|is thinking|ate},
    where the $common {lives|sleeps|is going|was yesterday}, where the {road meets the river|sky meets the sea|wall meets the floor|path ends},
    between the {trees|rocks|lines|walls|two cages|chairs}, {under|behind|above|in front of} the {table|tree|fence|water|camera},
    asdf, asdfgh, qwerty, qwertyuiop, zxcvbn, jkl, blah, blah blah, xyzzy, aaa, zzz, blorp, wug, florb, snarf, flibber,
    gibberish, thingamajig, doohickey, whatchamacallit, ?, ???, !!!, ***, #, %, +, =, <>, &, 🙂, 🐶, image.png, www.example.com
  other languages: >-
    Nase, Schnauze, Auge, linkes Auge, rechtes Auge, Ohr, linkes Ohr, rechtes Ohr, Kopf, Hals, Schwanz, Schwanzspitze,
    Schwanzansatz, Pfote, linke Vorderpfote, rechte Hinterpfote, Bein, Flügel, Schnabel, Bauch, Rücken, Schulter, Knie,
    Ellbogen, Maul, Mund, Stirn, Kinn, Flosse, Fühler, Huf, Brust, Nacken, Hüfte, nez, museau, oeil, œil gauche,
    oeil droit, oreille, oreille gauche, oreille droite, tête, cou, bout de la queue, patte, patte avant gauche,
    patte arrière droite, aile, aile gauche, bec, ventre, dos, épaule, genou, coude, bouche, nageoire, gorge, jambe, pied,
    hanche, nariz, hocico, ojo, ojo izquierdo, ojo derecho, oreja, oreja izquierda, oreja derecha, cabeza, cuello, cola,
    punta de la cola, base de la cola, pata, pata delantera izquierda, pata trasera derecha, pico, vientre, espalda,
    hombro, rodilla, codo, boca, aleta, pierna, pecho, cuerno, ala izquierda, naso, muso, occhio, occhio sinistro,
    orecchio, orecchio destro, testa, collo, coda, zampa, zampa anteriore, becco, pancia, schiena, spalla, ginocchio,
    bocca, focinho, olho, olho esquerdo, orelha, orelha direita, cabeça, pescoço, rabo, asa, bico, barriga, joelho, perna,
    neus, oog, linkeroog, oor, rechteroor, kop, staart, poot, vleugel, snavel, buik, näsa, öga, öra, huvud, svans, tass,
    nenä, silmä, korva, häntä, oko, ucho, głowa, ogon, łapa, skrzydło, lewe oko, hlava, ocas, burun, göz, sol göz, kulak,
    kuyruk, kanat, orr, szem, fül, farok, hidung, mata, telinga, ekor, kepala, kaki, pua, jicho, mkia, kichwa, mũi, mắt,
    đuôi, hana, mimi, shippo, atama, bizi, yanjing, weiba, naak, aankh, нос, глаз, левый глаз, правое ухо, голова, хвост,
    лапа, крыло, шея, спина, клюв, кончик хвоста, μύτη, μάτι, ουρά, κεφάλι, 鼻子, 左眼, 右眼, 耳朵, 左耳, 头, 尾巴, 翅膀, 前爪, 脖子,
    鼻, 目, 右耳, 頭, しっぽ, はな, くちばし, 左前足, 코, 눈, 왼쪽 귀, 꼬리, 머리, أنف, عين, ذيل, رأس, אף, עין, זנב, नाक, आंख, पूंछ, จมูก, หาง

# What makes a noun look like a part's words.
frames:
  - "{the|a|its|} @"
  - "{the|} left @"
  - "{$tip|$base|$middle|$top|front|back|rear|edge|corner|bottom|side} of the {left|} @"
  - "{left|} @ {tip|base|end|center|top|corner|edge|middle|joint|front|1|2|3}"
  - "{left|} {front|back|hind|upper|lower|middle|inner|outer|rear} @"
  - "{where the {left|} @ {ends|begins|meets the body|is attached}|@ on the left {side|}|{between the|halfway along the|just behind the|area above the} @}"

# Things that are no animals. Their "leg", "nose" or "back" is no taught part.
owners: [*objects, *more_objects, *scenery, *laboratory]
owner_frames:
  - "{leg|left leg|front leg|head|nose|tail|wing|left wing|wing tip|back|neck|mouth|foot|arm|body|face|eye|ear|shoulder|lip|spine|belly|trunk|hood} of {the|a} @"
  - "{the|} @{'s|} {leg|left leg|head|nose|tail|wing|back|neck|mouth|foot|arm|body|antenna|horn|fin|shell}"

# A part's name before a noun makes another thing, such as an "ear plug". Each goes before the objects and the ideas.
compound_frames:
  - "{left|||} {head|eye|ear|nose|mouth|neck|back|tail|wing|leg|foot|hand|arm|paw|knee|hip|shoulder|belly|stomach|chest|body|fin|horn|shell} @"
