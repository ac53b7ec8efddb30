# The named skeletons, in the format of users' own files. `species` lists the words that choose one by default.
# For any other species, the skeleton is the one whose `telltales` the picture shows most clearly.

quadruped:
  keypoints:
    [nose, left eye, right eye, left ear base, right ear base, throat, withers, tail base,
     left front elbow, left front wrist, left front paw, right front elbow, right front wrist, right front paw,
     left back knee, left back hock, left back paw, right back knee, right back hock, right back paw]
  lines:
    - [left ear base, left eye, nose, right eye, right ear base]
    - [nose, throat, withers, tail base]
    - [withers, left front elbow, left front wrist, left front paw]
    - [withers, right front elbow, right front wrist, right front paw]
    - [tail base, left back knee, left back hock, left back paw]
    - [tail base, right back knee, right back hock, right back paw]
  telltales: [left front paw, right front paw, left ear base, right ear base]
  species: >
    quadruped aardvark alligator alouatta alpaca anteater antelope ape argali armadillo axolotl baboon badger
    beagle bear beaver bison boar bobcat bonobo bos buffalo bull bulldog calf calves camel canis capybara caracal
    caribou cat cattle chameleon chamois cheetah chimpanzee chinchilla chipmunk civet collie cougar cow coyote
    crocodile dachshund deer dingo dog donkey dragon elephant elk equus felis ferret foal fox frog gazelle gecko
    gibbon giraffe gnu goat gorilla hare hedgehog hippo hippopotamus horse hound husky hyena ibex iguana impala jackal
    jaguar kangaroo kitten koala labrador lamb lemur leopard lion lioness lizard llama lynx macaque mammal mare
    marmoset marmot marten meerkat mink mole mongoose monkey moose mule newt ocelot okapi opossum orangutan otter ovis
    ox panda panther panthera pig piglet pony poodle porcupine possum puma puppy rabbit raccoon reindeer retriever
    rhino rhinoceros salamander sheep shepherd skink skunk sloth spaniel squirrel stallion stoat tapir terrier tiger
    toad tortoise turtle uakari wallaby warthog weasel wildebeest wolf wolverine wolves wombat yak zebra

rodent:
  keypoints:
    [nose, left ear, right ear, neck, body center, tail base, middle of tail,
     left front paw, right front paw, left back paw, right back paw]
  lines:
    - [left ear, nose, right ear]
    - [nose, neck, body center, tail base, middle of tail]
    - [left front paw, neck, right front paw]
    - [left back paw, tail base, right back paw]
  species: >
    rodent dormouse gerbil hamster mice mouse mus rat rattus shrew vole

bird:
  keypoints:
    [beak, forehead, crown, nape, left eye, right eye, throat, breast, belly, back, left wing, right wing,
     left leg, right leg, tail]
  lines:
    - [beak, forehead, crown, nape, back, tail]
    - [beak, throat, breast, belly, tail]
    - [left eye, forehead, right eye]
    - [left wing, back, right wing]
    - [left leg, belly, right leg]
  telltales: [beak, left wing, right wing]
  species: >
    bird albatross auklet avocet bittern blackbird bluebird booby budgerigar bunting buzzard canary cardinal cassowary
    catbird chaffinch chick chickadee chicken cockatoo condor coot cormorant corvus cowbird crane crow cuckoo curlew
    dove drake duck duckling eagle egret emu falcon finch flamingo flycatcher fowl gallus gannet geese godwit
    goldfinch goose grackle grebe grosbeak grouse guillemot gull harrier hawk hen heron hoopoe hornbill hummingbird
    ibis jay kestrel kingbird kingfisher kite kiwi lapwing lark loon macaw magpie mallard mockingbird nightingale
    nightjar nuthatch oriole osprey ostrich owl oystercatcher parakeet parrot partridge parus peacock pelican penguin
    petrel pheasant pigeon pipit plover puffin quail raven rhea robin rook rooster sandpiper seagull shrike snipe
    songbird sparrow starling stork swallow swan swift tanager teal tern thrush tit toucan turkey vireo vulture
    wagtail warbler waxwing woodpecker wren

human:
  keypoints:
    [top of head, neck, left shoulder, left elbow, left wrist, right shoulder, right elbow, right wrist,
     left hip, left knee, left ankle, right hip, right knee, right ankle]
  lines:
    - [top of head, neck]
    - [left wrist, left elbow, left shoulder, neck, right shoulder, right elbow, right wrist]
    - [left shoulder, left hip, left knee, left ankle]
    - [right shoulder, right hip, right knee, right ankle]
    - [left hip, right hip]
  species: >
    human adult athlete baby boy child children dancer girl infant man men people person sapiens toddler woman women

face:
  keypoints:
    [outer end of left eyebrow, inner end of left eyebrow, inner end of right eyebrow, outer end of right eyebrow,
     outer corner of left eye, inner corner of left eye, inner corner of right eye, outer corner of right eye,
     bridge of nose, nose tip, left corner of mouth, upper lip, right corner of mouth, lower lip, chin]
  lines:
    - [outer end of left eyebrow, inner end of left eyebrow]
    - [outer end of right eyebrow, inner end of right eyebrow]
    - [outer corner of left eye, inner corner of left eye]
    - [outer corner of right eye, inner corner of right eye]
    - [bridge of nose, nose tip]
    - [left corner of mouth, upper lip, right corner of mouth, lower lip, left corner of mouth]
  species: face portrait

animal_face:
  keypoints: [nose, mouth, left eye, right eye, forehead, left ear base, left ear tip, right ear base, right ear tip]
  lines:
    - [left ear tip, left ear base, left eye, nose, right eye, right ear base, right ear tip]
    - [left eye, forehead, right eye]
    - [nose, mouth]

insect:
  keypoints:
    [front of head, neck, waist, abdomen tip, left wing tip, right wing tip,
     left front leg base, left front leg tip, right front leg base, right front leg tip,
     left middle leg base, left middle leg tip, right middle leg base, right middle leg tip,
     left back leg base, left back leg tip, right back leg base, right back leg tip]
  lines:
    - [front of head, neck, waist, abdomen tip]
    - [left wing tip, neck, right wing tip]
    - [left front leg tip, left front leg base, right front leg base, right front leg tip]
    - [left middle leg tip, left middle leg base, right middle leg base, right middle leg tip]
    - [left back leg tip, left back leg base, right back leg base, right back leg tip]
  telltales: [left middle leg base, right middle leg base]
  species: >
    insect ant aphid apis bee beetle bug bumblebee butterfly cicada cockroach cricket damselfly dragonfly drosophila
    earwig firefly flies fly gnat grasshopper honeybee hornet hoverfly katydid lacewing ladybird ladybug locust mantis
    mayfly midge mosquito moth spider termite wasp weevil

fish:
  keypoints: [mouth, eye, front of dorsal fin, rear of dorsal fin, pelvic fin, anal fin, tail base]
  lines:
    - [mouth, eye, front of dorsal fin, rear of dorsal fin, tail base, anal fin, pelvic fin, mouth]
  telltales: [dorsal fin, anal fin, pelvic fin]
  species: >
    fish anchovy angelfish barracuda bass betta bream carp catfish cichlid clownfish cod danio dolphin flounder goby
    goldfish grouper guppy halibut herring killifish koi mackerel marlin medaka minnow orca perch pike piranha
    porpoise pufferfish ray salmon sardine seahorse shark snapper stickleback sturgeon sunfish swordfish tetra tilapia
    trout tuna whale wrasse zebrafish

midline:
  keypoints: [nose, head, body center, tail base, middle of tail, tail tip]
  lines:
    - [nose, head, body center, tail base, middle of tail, tail tip]
  species: caterpillar cobra eel elegans larva larvae nematode python slug snake tadpole viper worm

# AP-10K names the limb joints one step higher than the model does, and its neck is on top of the shoulders.
ap10k:
  keypoints:
    left_eye: left eye
    right_eye: right eye
    nose: nose
    neck: withers
    root_of_tail: tail base
    left_shoulder: left front elbow
    left_elbow: left front wrist
    left_front_paw: left front paw
    right_shoulder: right front elbow
    right_elbow: right front wrist
    right_front_paw: right front paw
    left_hip: left back knee
    left_knee: left back hock
    left_back_paw: left back paw
    right_hip: right back knee
    right_knee: right back hock
    right_back_paw: right back paw
  lines:
    - [nose, left_eye, right_eye, nose, neck, root_of_tail]
    - [neck, left_shoulder, left_elbow, left_front_paw]
    - [neck, right_shoulder, right_elbow, right_front_paw]
    - [root_of_tail, left_hip, left_knee, left_back_paw]
    - [root_of_tail, right_hip, right_knee, right_back_paw]
