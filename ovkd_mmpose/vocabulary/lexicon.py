"""The words that keypoint names are made of: enough to split "leftear" and to tell "nose" from "marker3"."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


OPPOSITE_SIDE = {"left": "right", "right": "left"}

LINKS = _words("a an and at between in of on the to where with")

POSITIONS = _words("""
    anal anterior back base bottom bridge caudal center centre corner distal dorsal edge end first fore
    fourth front hind inner joint lower mid middle outer pectoral pelvic posterior proximal rear root second
    side start third tip top upper ventral
""")

# A number after one of these counts along the part ("spine 2"). After any other it may mean a side ("paw 2").
CHAINS = _words("abdomen body finger forefinger neck spine tail thorax thumb trunk vertebra")

# With one of these, "L1" is the left one's first ("foreleg L1"). With any other it may be a lumbar vertebra or a vein.
PAIRED = _words("""
    ankle antenna arm claw coxa digit ear elbow eye femur fin finger flipper foot forehoof foreleg forelimb forepaw hand
    hindfoot hindleg hindlimb hindpaw hip hoof knee leg limb midleg paw shoulder tarsus tibia toe whisker wrist
""")

PARTS = CHAINS | _words("""
    ankle antenna antler arm backbone beak belly bill breast brow cheek chest chin claw croup crown ear earlobe
    elbow eye eyebrow eyelid face feet fetlock fin flank flipper foot forearm forehead forehoof foreleg forelimb
    forepaw gill hand head heel hindfoot hindleg hindlimb hindpaw hip hock hoof horn index jaw knee leg limb lip
    little midleg mouth muzzle nape nose nostril palm paw pelvis pinky poll pupil ring rump shin shoulder snout
    sternum stifle thigh throat toe tongue torso waist whisker wing withers wrist
""")

KNOWN = PARTS | POSITIONS | frozenset(OPPOSITE_SIDE)

# These have no side either. They never split a glued name, as stored models have learned such names whole.
MORE_PARTS = _words("""
    apex barbel basket beard bell bend blowhole cannon carapace casque cephalic cercus collar comb coronet cover crest
    dewlap eardrum eyes eyespot fang fluke fork gills hood hump mandible mane mantle pedipalp pincer pollen pouch
    proboscis rattle rostrum shell spinneret stinger tag tentacle tuft tusk udder vent wattle
""")
