# The words and sentence shapes that wordings.yaml and negatives.yaml share. Written by a language model.
# "{a|b|}" is a, b or nothing. "$name" is one of the `words`. "@" is where a shape or a frame takes its subject.

words:
  # Places and relations
  the: the|the|its|
  front: front|fore|anterior
  back: back|hind|rear|posterior
  tip: tip|end|point|far end|extremity|apex|distal end|very tip|very end|tip end|outer end|free end|endpoint|distal tip|terminus
  base: base|root|start|origin|beginning|attachment|proximal end|insertion|attachment point
  middle: middle|center|centre|midpoint|central point|mid point|centroid|midsection
  top: top|highest point|upper end|uppermost part|summit|peak|very top|topmost point|upper surface|apex
  bottom: bottom|lowest part|lowest point|underside|lower edge|lower side
  meets: meets|joins|attaches to|connects to|is attached to|runs into|merges with
  leaves: meets|joins|attaches to|leaves|comes out of|emerges from|grows from|sticks out of|connects to|sprouts from
  between: between|midway between|halfway between|in between
  area: area|patch|spot|part|region|place|point|bit|zone
  plumage: feathers|plumage|patch|area|region|part
  above: above|over|just above|directly above
  below: below|under|beneath|just below|underneath
  behind: behind|just behind|directly behind|posterior to
  before: in front of|ahead of|just before|anterior to|just in front of
  joint: joint|joint|bend|hinge|articulation|angle
  junction: junction|join|joint|border|boundary|connection|transition|meeting point
  inner: inner|medial|inside|innermost
  outer: outer|lateral|outside|outermost
  front_end: front|front end|front edge|anterior end|anterior edge|anterior margin|leading edge|forward end|frontmost point|cranial end|start|beginning
  rear_end: rear|back|rear end|back end|rear edge|back edge|posterior end|posterior edge|posterior margin|trailing edge|hind edge|rearmost point|caudal end|end

  # Parts
  body: body|torso|trunk
  spine: back|spine|backbone|spinal column|vertebral column|dorsal midline
  beak: beak|bill
  ear: ear|ear|pinna|auricle|ear flap|outer ear
  foreleg: front leg|foreleg|forelimb|front limb|fore leg|anterior limb|thoracic limb|anterior leg
  hindleg: back leg|hind leg|rear leg|hindleg|hindlimb|hind limb|back limb|rear limb|posterior leg|pelvic limb
  insect_foreleg: front leg|foreleg|first leg|prothoracic leg|T1 leg
  midleg: middle leg|mid leg|midleg|mesothoracic leg|central leg|T2 leg|middle limb
  insect_hindleg: back leg|hind leg|rear leg|metathoracic leg|T3 leg|jumping leg
  foot: paw|paw|foot|hoof|toe|toes|claws|pad|sole|digits|trotter|feet|hooves|paws|footpad|toe tip
  antenna: antenna|antenna|feeler|antennae|antennal|antennule|feelers
  shell: shell|carapace
  dorsal_fin: dorsal fin|dorsal fin|top fin|back fin|first dorsal fin|dorsal|upper fin
  pectoral_fin: pectoral fin|pectoral fin|side fin|pec fin|chest fin|pectoral|fin|lateral fin
  pelvic_fin: pelvic fin|pelvic fin|ventral fin|belly fin|abdominal fin
  tail_fin: tail fin|caudal fin|tailfin
  flipper: flipper|flipper|front flipper|fore flipper|paddle|pectoral flipper
  pincer: claw|pincer|chela|nipper|pincher|cheliped|big claw
  insect: insect|fly|bee|ant|beetle|locust|grasshopper|wasp|cricket|cockroach|mosquito|fruit fly
  hoofed: cow|horse|deer|sheep|goat|antelope|zebra|dog|pig

  # Who a part belongs to. Alone, these name no part.
  common: >-
    animal|animal|creature|dog|cat|horse|cow|mouse|rat|bird|fish|fly|lizard|monkey|person|insect|sheep|deer|frog|pig
  species: "aardvark|albatross|alligator|alpaca|anole|ant|anteater|antelope|ape|aphid|armadillo|axolotl|baboon|badger|\
    barracuda|bat|beagle|bear|beaver|bee|beetle|bison|blackbird|blue jay|blue whale|boar|bobcat|bonobo|budgie|buffalo|bug|\
    bull|bulldog|bumblebee|bunny|butterfly|camel|canary|capybara|cardinal|caribou|carp|cat|caterpillar|catfish|cattle|\
    centipede|chameleon|cheetah|chick|chicken|chimp|chimpanzee|chinchilla|chipmunk|cicada|cichlid|clownfish|cobra|\
    cockatoo|cockroach|cod|cormorant|cougar|cow|coyote|crab|crane|crayfish|cricket|crocodile|crow|cuttlefish|damselfly|\
    deer|dingo|dog|dolphin|donkey|dove|dragonfly|drosophila|duck|dugong|eagle|eel|egret|elephant|elk|emu|ewe|falcon|fawn|\
    ferret|finch|fish|flamingo|fly|foal|fox|frog|fruit fly|gazelle|gecko|gerbil|gibbon|giraffe|goat|goldfish|goose|\
    gorilla|grasshopper|guinea pig|gull|guppy|hamster|hare|hawk|hedgehog|hen|heron|hippo|honey bee|hornet|horse|human|\
    hummingbird|husky|hyena|ibex|ibis|iguana|impala|jackal|jaguar|jellyfish|kangaroo|kingfisher|kitten|koala|ladybird|\
    lamb|larva|lemur|leopard|lion|lizard|llama|lobster|locust|lynx|macaque|magpie|mammal|man|manatee|mantis|mare|marmoset|\
    marmot|mayfly|meerkat|mink|minnow|mole|mongoose|monkey|moose|mosquito|moth|mouse|mule|newt|octopus|opossum|orangutan|\
    orca|ostrich|otter|owl|ox|panda|parrot|peacock|pelican|penguin|person|pheasant|pig|pigeon|piglet|platypus|polar bear|\
    pony|porcupine|porpoise|prawn|primate|pufferfish|puffin|puma|pup|puppy|python|quail|rabbit|raccoon|rat|raven|ray|\
    red deer|reindeer|reptile|rhino|rhinoceros|robin|rodent|rooster|salamander|salmon|scorpion|sea lion|sea turtle|\
    seagull|seahorse|seal|shark|sheep|shrew|shrimp|skink|skunk|sloth|slug|snail|snake|songbird|sparrow|spider|squid|\
    squirrel|stag|stallion|starfish|starling|stickleback|stingray|stork|swan|tadpole|tapir|tarantula|termite|tiger|toad|\
    tortoise|toucan|tree frog|trout|tuna|turkey|turtle|viper|vole|vulture|wallaby|walrus|warthog|wasp|weasel|whale|\
    wildebeest|wolf|woman|wombat|woodpecker|worm|wren|yak|zebra|zebra finch|zebrafish|zebrafish larva|subject|specimen|\
    black mouse|white rat|brown bear|grey wolf|male|female|juvenile|adult|mus musculus|danio rerio|apis mellifera"
  rare_species: "addax|agama|agouti|alligator lizard|anemonefish|angelfish|antlion|argali|auk|avocet|aye aye|bandicoot|\
    barn owl|basilisk|beluga|betta|binturong|bittern|blenny|boa|bongo|bowerbird|bunting|bushbaby|buzzard|caiman|capuchin|\
    caracal|cassowary|chamois|chickadee|civet|coati|collie|colobus|condor|coot|curlew|dachshund|degu|dik dik|dormouse|\
    duiker|dung beetle|earwig|echidna|eland|fennec|firefly|flounder|fossa|gannet|gaur|gemsbok|genet|gnu|goby|grebe|grouper|\
    grouse|guanaco|harvestman|hoopoe|hoverfly|hyrax|jerboa|katydid|killifish|kinkajou|kiwi|komodo dragon|kookaburra|krill|\
    kudu|labrador|lamprey|langur|lapwing|lemming|loris|macaw|mackerel|mallard|mamba|mandrill|manta|marten|medaka|\
    monitor lizard|mouflon|muntjac|muskrat|narwhal|nautilus|nuthatch|nyala|oriole|oryx|osprey|pangolin|parakeet|peccary|\
    perch|petrel|pika|pike|piranha|plover|poodle|pronghorn|quokka|quoll|rhea|rhesus|sandpiper|serval|shrike|sifaka|\
    springbok|stoat|sturgeon|sunfish|swallow|tamarin|tarsier|terrapin|terrier|tern|tetra|thrush|tilapia|tuatara|vicuna|\
    warbler|weevil|wolverine|wrasse|xenopus|zebu"
  # These stand for the many species whose names the language model does not know.
  made_up_species: "{b|ch|g|k|m|p|s|t|v|z}{a|e|i|o|u}{l|r|nd|k|m}{ak|ari|oo|et|ine|ula|on|i}"
  looks: "small|big|dark|pale|furry|visible|black|white|brown|red|long|short|little|large|thin|fluffy|striped|shiny|pink|whole|\
    curved|pointed|round|raised|outstretched|bent|hairy|scaly|yellow|orange|grey|soft|thick|slender|broad|tiny"

# A shape turns the words for a part into the words for a place on it.
shapes:
  tip:
    - "{tip|end} of the @"
    - "$tip of $the @"
    - "@ {tip|end|point|apex|distal|distal end|tips|endpoint|extremity|distal tip}"
    - "{{tip|end|distal} @|where the @ {ends|stops|comes to a point|tapers off}|the @'s {tip|end|point}}"
    - "{farthest|outermost|furthest|last|most distal|pointed|sharp|extreme|terminal|pointy} {point|end|part|bit|tip} of the @"
  base:
    - "{base|root} of the @"
    - "$base of $the @"
    - "@ {base|root|start|origin|attachment|insertion|proximal|proximal end}"
    - "{{base|root|proximal} @|where the @ {begins|starts|is attached|attaches|emerges|comes out|originates|grows from}|the @'s {base|root}}"
  middle:
    - "{middle|center} of the @"
    - "$middle of $the @"
    - "{@ {middle|center|centre|mid|midpoint}|{mid|middle|center} @}"
  length:
    - "{middle|center} of the @"
    - "{$middle of|halfway along|halfway down|midway along|halfway up|half way along|middle part of|central section of} $the @"
    - "{@ {middle|center|centre|mid|midpoint}|mid @}"

# What may surround a part's words without changing their meaning. The frames of a line are equally likely.
frames:
  - "{the|the|its|a|his|her|their|the animal's|animal} @"
  - "{the|the|a|this|my|} $species's @"
  - "{the|} $common's @"
  - "{$species|$common} @"
  - "@ {of|of|of|on} {the|the|a|this|} {$species|$common}"
  - "@ {point|keypoint|position|location|landmark|marker|area|region|spot|pt|kp|pos|node|label|xy|coordinate|itself}"
  - "{{position|location|point|spot} {of|at|on} the|find the|where is the|mark the|locate the|show me the|track the|point to the|please label the|exactly at the|on the|around the|keypoint for the|I want the} @"
  - "{the|its|} $looks @"
  - "{{the|} $rare_species's @|$rare_species @|@ of {the|a} $rare_species}"
  - "{@ {bot|top view|side view|bottom view|from above|in the photo|in this image|cam 1|camera 2|seen from the side|if visible}|{mouse 1|mouse 2|animal 1|fish 2|rat 1|resident|intruder|individual 1|fly 2} @}"

# The frames for a species that the reader has never met.
unknown_species_frames:
  - "{the $made_up_species's @|@ of {the|a} $made_up_species}"

# What may stand for the "the" in "tip of the tail".
owners:
  - "{the|the|a|} $species's"
  - "{the|} $common's"
  - "the $rare_species's"
  - "{the|its|the $common's} $looks"

# Other ways to give the side. "@" has none of its own.
side_frames:
  - "@ {on|on|at|to} {the|the|its|the animal's} left {side|side|hand side|}"
  - "{left {side|hand side|sided} @|@ left side|@ on the left side of the body}"
  - "{@ left|@ left|left @}"

# What people ask for most. These get many more variants, in which "the wren's tail" outweighs "the kite's tail".
everyday: >-
  {nose|snout|muzzle|head|face|mouth|neck|throat|back|spine|chest|belly|body|trunk|tail|tail tip|tail base|beak|bill|shell|
  forehead|chin|tip of the tail|base of the tail|tip of the nose|top of the head|leg|wing|eye|ear|foot|arm|horn|fin|
  left {eye|ear|ear tip|leg|front leg|hind leg|wing|wing tip|foot|hand|arm|shoulder|hip|knee|elbow|front paw|hind paw|
  forepaw|hindpaw|horn|antenna|fin}}

# These are a part's words only with a side: "left front" is a paw, and "front" is none.
need_a_side: "{front|fore|hind|side|lateral|lat|rack|paddle|orb|optic|lens|quad|ham|cannon|fp|hp|{1|2|3|4} tip}"

# Abbreviations and other spellings. A "+" joins the next word on, as in "lwrist".
spellings:
  left: lt|lft|l+|l+|lhs|sinister|nearside|lefthand
  right: rt|rgt|r+|r+|rhs|dexter|offside|righthand
  left back: bl|bl|lb+
  right back: br|br|rb+|rr
  left hind: bl|lh+|hl+
  right hind: br|rh+|hr+|rr
  left front: lf+|fl+|near fore
  right front: rf+|fr+|off fore
  left middle: ml
  right middle: mr
  front: frnt|frt|ant|forward|frontal
  back: bk|bck
  anterior: ant|cranial
  posterior: post|caudal
  middle: mid|mdl
  center: ctr|cntr|centre|cent
  upper: up|upr|superior
  lower: low|lwr|inferior
  bottom: bot|btm
  shoulder: shldr|shld|sh
  antenna: ant|antena
  abdomen: abd|abdom
  pectoral: pec|pect
  dorsal: dors
  joint: jt|jnt
  point: pt
  between: btw|right between|exactly between
  just: right|immediately
  directly: right|straight
  front paw: forepaw|forefoot
  back paw: hindpaw|hindfoot|hind paw|rear paw
  of the: of|of its|of a
  where: the place where|the point where|the spot at which
  tip: tips
  first: 1st
  second: 2nd
  third: 3rd
  fourth: 4th
