# Other words for keypoints, written by a language model. They are training data: prediction never reads them.
# "{a|b|}" is a, b or nothing. "$name" is one of the words below. Each "left" stands for "right" too.

words:
  front: front|fore|anterior|forward|frontal
  back: back|hind|rear|posterior|hinder
  foreleg: front leg|foreleg|forelimb|front limb|fore leg|anterior limb|thoracic limb
  hindleg: back leg|hind leg|rear leg|hindlimb|hind limb|rear limb|posterior leg|pelvic limb
  midleg: middle leg|mid leg|midleg|second leg|central leg|mesothoracic leg
  foot: paw|foot|hoof|toe|toes|claw|pad|sole|digits
  tip: tip|end|point|far end|extremity|apex|distal end|very tip|terminus
  base: base|root|start|origin|beginning|attachment|proximal end|insertion
  middle: middle|center|centre|midpoint|central point|mid point
  top: top|highest point|upper end|uppermost part|summit|peak
  bottom: bottom|lowest part|lower end|underside|lower edge
  meets: meets|joins|attaches to|connects to|is attached to|runs into
  between: between|midway between|halfway between|in between
  body: body|torso|trunk
  area: area|patch|spot|part|region|place|point|bit|zone
  plumage: feathers|plumage|patch|area|region|part
  above: above|over|just above|right above|higher than
  below: below|under|beneath|just below|underneath|lower than
  behind: behind|just behind|right behind|back of|posterior to
  before: in front of|ahead of|just before|anterior to
  joint: joint|bend|hinge|articulation|angle|knob

# A few of each name's wordings are put into each of these. The second list is for those that start with "left".
frames:
  - "{the|its|animal|the animal's|this animal's|his|her} @"
  - "@ {point|keypoint|position|location|landmark|marker|area|region|spot}"
  - "{position|location|point|spot} {of|at} the @"
  - "@ of {the|a|this} {animal|creature|cow|dog|cat|horse|sheep|deer|bird|mouse|rat|fish|fly|monkey|lion|person|bear|goat|pig}"
  - "{cow|dog|cat|horse|sheep|bird|mouse|fox|zebra|tiger|insect|rabbit}{'s|} @"
  - "{small|big|dark|pale|furry|visible|exact|black|bony|soft|hard|round|long|whole|little|smooth|main|shiny} @"
  - "{part|area|edge|surface|region|skin|fur|patch|piece|center|middle|outline} {of|on|at|around} {the|its} @"
side_frames:
  - "@ {on|at|to} {the|its|the animal's} left {side|}"
  - "left {side|sided|hand side} @"

names:
  # Head
  nose:
    - "{nose|snout|muzzle|nostrils|nostril|nose tip|snout tip|muzzle tip|nosetip|rhinarium|nose pad|nose leather|nares|rostrum|nasal tip|nasal planum}"
    - "{$tip|front|$middle} of {the|} {nose|snout|muzzle}"
    - "{$between the nostrils|what it smells with|the part that sniffs|$tip of the face|foremost point of the head|most forward point of the face|black button of the nose}"
    - "{snoot|proboscis|olfactory organ|nose button|nasal opening|schnoz|nasal point|naris|snout end|nose end|leading point of the muzzle|anterior tip of the head|head tip|planum nasale|muzzle end|trunk tip}"
    - "{foremost|front|leading|furthest forward|outermost} {$area|tip|end} of the {face|head|muzzle|snout}"
    - "$area {$above the {mouth|upper lip|lips}|with the nostrils|it breathes through|it sniffs with|used for smelling}"
    - "{moist|wet|cold|bare|leathery|pink} {tip|end|skin|pad} of the {nose|muzzle|snout|face}"
    - "{very end of the muzzle|wet part of the snout|spot between its nostrils|frontmost point of the face|the sniffer}"
  nose tip: ["{nose|snout|pronasale|nasal tip|nasal apex|nose point}", "$tip of {the|} nose"]
  bridge of nose: ["{nose|nasal|snout|muzzle} {bridge|ridge}", "{bridge|ridge|top|upper side|root} of the {nose|snout|muzzle}", "$between the eyes and the nose"]
  mouth:
    - "{mouth|lips|lip|mouth opening|oral opening|maw|gape|jaws|teeth|tongue|oral cavity}"
    - "{$middle|front|opening} of the {mouth|lips}"
    - "{where the lips meet|what it eats with|$between the lips|just below the nose}"
  upper lip: ["{top lip|upper lip|superior lip|philtrum|cupid's bow}", "{$middle of the upper lip|top of the mouth|upper edge of the mouth}"]
  lower lip: ["{bottom lip|under lip|inferior lip}", "{$middle of the lower lip|bottom of the mouth|lower edge of the mouth}"]
  left corner of mouth: ["left {mouth corner|lip corner|oral commissure|cheilion}", "left {corner|end|edge|angle|side} of {the|} {mouth|lips}"]
  chin: ["{chin|menton|gnathion|chin tip|jaw tip}", "{$tip|bottom|front} of the {chin|jaw|lower jaw}", "{bottom|lowest point} of the face"]
  lower jaw: ["{jaw|mandible|jawline|jawbone|jowl|underjaw}", "{$middle|underside} of the {jaw|lower jaw}"]
  left cheek: ["left {cheek|cheekbone|jowl|malar|side of the face}", "below the left eye"]
  eye: ["{eye|eyes|eyeball|pupil|iris|eye center|visible eye|orbit|oculus}", "$middle of the {eye|pupil}"]
  left eye:
    - "left {eye|eyeball|pupil|iris|eye center|eye centre|eyelid|orbit|oculus|cornea|eye socket|ocular point|optic}"
    - "{$middle|pupil|iris} of {the|} left eye"
    - "{eye on the left side of the {head|face}|what it sees with on the left|left visual organ}"
    - "{left ocular globe|left lens|seeing organ on the left|dark dot of the left eye|left eye ball|left orbital center|left retina|left eye pupil|left eye midpoint}"
    - "{eye|eyeball|pupil} {on|in|at} the left {of the face|of its head|half of the head|cheek side|socket}"
    - "{organ|$area} {it sees with|it looks through|of vision|used for seeing} on the left"
    - "{the eyeball on its left|left peeper|eye on the left half of the face|middle of the left eye socket|the left organ of sight}"
  outer corner of left eye: ["left {outer|lateral|outside} {eye corner|canthus}", "{outer|lateral|outside|temporal} {corner|edge|end} of the left eye", "left eye {outer|outer corner}"]
  inner corner of left eye: ["left {inner|medial|inside} {eye corner|canthus}", "{inner|medial|inside|nasal} {corner|edge|end} of the left eye", "left {eye inner|eye inner corner|tear duct}"]
  outer end of left eyebrow: ["{outer|lateral|outside} {end|corner|tip|edge} of the left {eyebrow|brow}", "left {eyebrow|brow} {outer|outer end|tail}"]
  inner end of left eyebrow: ["{inner|medial|inside} {end|corner|tip|edge} of the left {eyebrow|brow}", "left {eyebrow|brow} {inner|inner end|start}"]
  left eyebrow: ["left {eyebrow|brow|brow ridge}", "{$middle of the left eyebrow|just above the left eye}"]
  between the eyes: ["{$between|$middle of} {the|both|the two} eyes", "{nasion|glabella|mid eyes|interocular point|stop}"]
  forehead:
    - "{forehead|brow|frons|forecrown|frontal bone|front of the crown|upper face|forelock}"
    - "{$middle of the forehead|above the eyes|{just|directly|} above the {beak|base of the bill}|front of the skull|$between the bill and the top of the head}"
    - "{frontal area|forepart of the crown|upper brow|front of the head above the bill|blaze|sinciput|frontal region of the head|above the lores|$between the eyes and the crown}"
    - "$plumage {$above the {beak|bill|nose|eyes}|$before the crown|$below the crown|at the top of the face|at the upper base of the bill}"
    - "{$between the {beak|bill|eyes} and the {crown|cap|top of the head}|{front|forward} {slope|part|side} of the {head|skull|crown}}"
    - "{area just above the bill|between the beak and the crown|front part of the skull|brow region|patch over the beak}"
  top of head: &top_of_head
    - "{crown|poll|vertex|scalp|head top|skull top|cap|crest|pileum|top of head|crown of the head|head crown}"
    - "$top of the {head|skull|cranium}"
    - "{$between the ears|feathers on top of the head|upper side of the head}"
    - "{head's top|dome of the skull|topknot|head apex|parietal bone|top of the cranium|head cap|uppermost point of the animal's head}"
    - "$plumage {on top of the {head|skull}|$behind the forehead|$above the nape|covering the skull|at the peak of the head|where a hat sits}"
    - "{highest|topmost|uppermost|upper|top} {$area|surface} {of|on} the {head|skull}"
    - "{very top of the skull|highest point on the head|cap feathers|upper surface of its head|the pate}"
  crown: *top_of_head
  head: ["{head|skull|cranium|face|head center|head centre|mid head|cephalic region|noggin}", "$middle of {the|} {head|skull|face}"]
  front of head: ["{front|$tip|anterior end} of the head", "{head tip|head front|face|mouthparts|mandibles|frons|clypeus|nose|mouth}", "$between the antennae"]
  left side of head: ["left {side|edge|margin|border} of the head", "left {head|temple|head side}"]
  left ear base:
    - "left {ear|ear|earbase|ear canal|ear opening|ear hole|auricle|pinna|lug|earhole}"
    - "left {ear|pinna|auricle} {$base|bottom}"
    - "{$base|bottom|foot} of {the|} left {ear|pinna|auricle}"
    - "where the left ear {$meets|comes out of|sticks out of} the {head|skull}"
    - "{left hearing organ|left auditory canal|left auditory meatus|place the left ear begins|left ear's root on the skull|what it hears with on the left|where the left ear starts|left ear at the head|left concha|left earlobe}"
    - "$area where the left ear {is attached|is fixed|emerges|begins|rises|grows|sits}{| on the head| from the skull}"
    - "{junction|join|border|seam|connection|transition} {of|between} {the left ear and the {head|skull}|the {head|skull} and the left ear}"
    - "{lower|near|inner|lowest|head} {end|part|edge|point} of the left ear"
    - "{where the left ear grows from the skull|left ear's attachment|lower end of the left pinna|bottom of its left ear flap|junction of head and left ear}"
  left ear tip: ["left {ear|pinna|auricle} {$tip|top}", "{$tip|$top} of {the|} left {ear|pinna}", "left eartip"]
  outer base of left ear: ["{outer|lateral|outside|lower} {base|root|corner|edge} of the left ear", "left ear {outer|outer base|lateral base|outer corner}"]
  inner base of left ear: ["{inner|medial|inside} {base|root|corner|edge} of the left ear", "left ear {inner|inner base|medial base|inner corner}"]
  beak:
    - "{beak|bill|beak tip|bill tip|upper mandible|culmen|rostrum|nib|neb|pecker|upper beak}"
    - "{$tip|$middle|front} of {the|} {beak|bill}"
    - "{sharp|hard|pointed} {beak|mouth}"
    - "{bill point|mandible tip|maxilla|mandibles|bill's end|beak end|pecking tip|what it eats with|rhamphotheca|beak apex}"
    - "{$area|tool|organ} it {pecks|eats|feeds|bites|picks up food|cracks seeds} with"
    - "{pointed|horny|hard|sharp|hooked|pointy} {$area|end|tip|mouthpart} {of the face|at the front of the head|of the bill|of the beak}"
    - "{pointed end of the bill|what it pecks with|its pointy bill|horny mouthparts|front of the mandibles}"

  # Neck and trunk
  throat:
    - "{throat|gullet|larynx|throatlatch|throat latch|gular region|dewlap|jugular|trachea|under neck|adam's apple|front neck|gorget}"
    - "{front|underside|bottom|lower side|ventral side} of the neck"
    - "{under|below|beneath|underneath} the {jaw|chin|head|beak}"
    - "where the {jaw|chin|head} $meets the {neck|throat}"
    - "{voice box|esophagus|pharynx|below its jawbone|lower front of the neck|neck underside|angle between jaw and neck|ventral neck|throat patch|bib|wattle|hyoid|where the neck starts under the head|area behind the chin}"
    - "{$area|feathers|skin} $below the {jaw|chin|beak|bill|head|face|mouth}"
    - "{$area|feathers} {$above the {chest|breast}|$between the {chin|bill|jaw} and the {chest|breast}|it swallows with|at the front of the neck}"
    - "{junction|corner|crease|angle|join} {of|between} the {jaw|head|chin} and the neck"
    - "{soft spot under the jaw|where the lower jaw runs into the neck|underside of the upper neck|the windpipe area|just behind and below the chin}"
  neck: ["{neck|mid neck|neck center|cervical spine|collar|cervix|neck joint}", "$middle of {the|} neck", "$between the head and the {body|shoulders|thorax}"]
  nape:
    - "{nape|scruff|hindneck|hind neck|occiput|nuchal region|nape of the neck|neck back|rear neck}"
    - "{back|rear|upper side|dorsal side} of {the|} {neck|head|skull}"
    - "{behind the head|behind the crown|behind the skull|where the head $meets the back}"
    - "{posterior neck|dorsal neck|neck's back side|behind its skull|hindhead|occipital point|nuchal crest|hind crown|crest of the neck|$between the crown and the back}"
    - "$plumage {$behind the {head|crown|skull}|$above the {back|mantle}|at the {back|rear} of the {neck|head}|opposite the throat|on the hindneck}"
    - "{junction of|where} the {head|skull} {and|joins|meets} the neck {at the back|on top|behind}"
    - "{rear side of the neck|just behind the head|where the skull meets the neck at the back|scruff area|neck feathers behind the crown}"
  withers:
    - "{withers|wither|shoulder top|shoulder ridge|shoulder hump|neck base|interscapular point|back of the shoulders|shoulders}"
    - "{$top of|above|$between} the {shoulders|shoulder blades|scapulae}"
    - "where the {neck $meets the {back|spine|body}|back $meets the neck|neck ends|back starts|mane ends}"
    - "{base|root|bottom} of the neck"
    - "{start|front|front end|beginning} of the back"
    - "{junction|joint|meeting point} {of|between} {the neck and the back|neck and back}"
    - "{transition from neck to back|shoulder peak|dorsal base of the neck|where height is measured|neck's lower end on the spine|first thoracic vertebra|neck back junction|top of the front end|where the shoulders meet on top|cervicothoracic junction|front of the saddle}"
    - "$area where the {neck and the back|back and neck|neck and spine|neck and shoulders} {meet|join|connect|merge}"
    - "{ridge|bump|hump|crest|high point|top} {$above the {front legs|forelegs|shoulders}|$behind the {neck|mane}|at the {start|front} of the {back|spine}}"
    - "$area where the {back|spine|topline} {begins|starts|rises into the neck|turns into the neck}"
    - "{place where neck and back come together|ridge between the shoulder blades|highest point above the shoulders|where the back begins behind the neck|hump over the front legs}"
  upper spine: ["{upper|front|anterior|thoracic|cranial} {spine|back|backbone}", "{spine 1|spine front|spine start|top of the spine|start of the spine}"]
  middle of spine:
    - "{mid|middle|central} {spine|back|backbone}"
    - "{$middle of|halfway along} {the|} {spine|back|backbone}"
    - "{back|spine|backbone|spine 2|spine mid|back middle|saddle|topline|dorsum|midback|top of the back}"
  lower spine: ["{lower|rear|posterior|lumbar|caudal} {spine|back|backbone}", "{spine 3|spine end|end of the spine|loin|loins|croup|rump|sacrum|top of the hips|back end}"]
  back:
    - "{back|mantle|dorsum|spine|upper back|mid back|backbone|back feathers|upperparts|dorsal side|scapulars}"
    - "{$middle|top} of {the|} back"
    - "{top|upper surface|dorsal surface} of the body"
    - "$between the wings"
    - "{upper body|dorsal feathers|topside|dorsal region|saddle|its upperside|interscapular region|top of the bird|$between the neck and the rump}"
    - "$plumage {on top of the body|along the {back|spine}|$between the {wings|shoulders}|$above the wings|$below the nape|$before the {tail|rump}|covering the back}"
    - "{upper|top|dorsal} {side|surface|part|plumage|half} of the {bird|body|torso}"
    - "{upper side of the body|area between the wings|feathers along the spine|top of its torso|the dorsal plumage}"
  breast: &chest
    - "{breast|chest|sternum|breastbone|brisket|pectoral region|keel|upper chest|breast feathers|chest feathers|thorax}"
    - "{$middle|front} of {the|} {chest|breast}"
    - "{front of the {body|torso}|below the neck|under the throat|$between the throat and the belly}"
    - "{pecs|frontal body|upper front feathers|pectorals|forechest|crop|bust|upper belly|front of the ribcage|prosternum}"
    - "$plumage {$below the {throat|neck}|$above the {belly|stomach}|$before the wings|at the front of the body|covering the chest|over the {heart|breastbone}}"
    - "{front|forward|frontal|puffed} {side|surface|part|plumage} of the {bird|body|torso|chest}"
    - "{swell of the chest|chest plumage|area below the throat|the bosom|front of its upper body}"
  chest: *chest
  belly:
    - "{belly|abdomen|stomach|tummy|underbelly|underside|gut|venter|underparts|ventral side|lower belly|paunch|navel|belly feathers}"
    - "{$middle|bottom} of {the|} {belly|stomach}"
    - "{$bottom of the $body|below the {chest|breast}|above the legs}"
    - "{lower body|abdominal area|under feathers|ventral region|vent|lower front|undercarriage|lower abdomen|ventral surface|$between the front and the hind legs}"
    - "$plumage {under the body|$between the {legs|feet|thighs}|$above the {legs|feet}|{below|under|behind} the {breast|chest}|covering the stomach|over the gut}"
    - "{lower|bottom|ventral|under} {side|surface|part|plumage|half} of the {bird|body|torso}"
    - "{underside of its body|the lower tummy|feathers between the legs|stomach region|the ventral plumage}"
  body center:
    - "{body|torso|trunk|center|centre|centroid|midbody|mid body|body centre|body middle|center of mass|centre of gravity|barrel|flank|ribs|ribcage|core}"
    - "$middle of {the|} {$body|animal}"
  pelvis: ["{pelvis|hips|groin|crotch|hip center|mid hip|pelvic center}", "{$between|$middle of} the hips"]
  thorax: ["{thorax|mesosoma|scutum|chest|thorax center|back}", "$middle of the thorax", "$between the wings"]
  waist: ["{waist|petiole|abdomen base|abdomen start|wasp waist}", "{end|rear|back} of the thorax", "{$base|front} of the abdomen", "where the thorax $meets the abdomen"]
  abdomen: ["{abdomen|gaster|metasoma|mid abdomen|abdomen center|belly}", "$middle of the abdomen"]
  abdomen tip: ["{$tip|rear|back} of {the|} {abdomen|body}", "{stinger|sting|abdomen end|rear end|posterior tip|ovipositor|tail|tail end}"]

  # Tail, wings and fins
  tail base:
    - "{$base|top|head} of {the|} tail"
    - "tail {$base|head|set|stem|dock|joint}"
    - "{dock|tailbone|coccyx|tailhead|caudal base|caudal peduncle|rear end|end of the body|end of the back|buttocks|anus}"
    - "where the {tail {$meets the {body|back|rump}|starts|begins|grows from|attaches|leaves the body}|{body|back|rump} $meets the tail}"
    - "{junction|joint} {of|between} {the body and the tail|body and tail|tail and back}"
    - "{tail's anchor|proximal tail|where tail and body connect|tail's starting point|stump of the tail|rump end|first tail vertebra|sacrococcygeal joint|body end|tail body junction|where the spine becomes the tail|tail 1|hind end of the spine}"
    - "$area where the tail {is attached|is fixed|emerges|begins|comes out|sprouts|hangs from}{| at the rump| from the body}"
    - "{junction|join|border|connection|transition} {of|between} {the tail and the {rump|body|spine}|the {rump|back|spine} and the tail}"
    - "{upper|near|inner|first|thick|body} {end|part|point} of the tail"
    - "{where the tail comes out of the body|beginning of its tail|point at which the tail is attached|junction of rump and tail|upper end of the tail}"
  middle of tail: ["{$middle of|halfway along|halfway down} {the|} tail", "{mid tail|midtail|tail mid|tail middle|tail center|tail centre|tail midpoint|tail 2}"]
  tail tip: ["$tip of {the|} tail", "tail $tip", "{tailtip|where the tail ends|last point of the tail|rearmost point}"]
  tail:
    - "{tail|tail feathers|rectrices|tail plumes|rear feathers|train|tail quills|caudal feathers|tailfeather|rudder}"
    - "feathers {of the tail|at the back end|behind the body}"
    - "{rear plume|rectrix|tail end feathers|hind feathers|back tail|bird's rear end|caudal plumage|uppertail|undertail}"
    - "{long|stiff|trailing|rearmost|last|fanned} {feathers|plumes|quills}{| at the rear| at the end| behind}"
    - "$plumage {it steers with|$behind the {rump|wings}|at the {rear|back} end of the bird|of the tail}"
    - "{long feathers at the rear|its tail plumage|steering feathers|the tail fan|hindmost feathers}"
  left wing:
    - "left {wing|wing feathers|primaries|wing coverts|remiges|wing center|ala|flight feathers|wing patch}"
    - "{$middle|feathers} of the left wing"
    - "what it flies with on the left"
    - "{left wing's middle|left feathered arm|left secondaries|left forelimb|left flank feathers|left wing bar|left side wing|left closed wing|left spread wing}"
    - "{limb|feathers|appendage} {it flies with|used for flight|that it flaps|for flying} on the left"
    - "{folded|closed|open|outstretched|tucked} left wing"
    - "$plumage {on|of|covering} the left {wing|side of the body}"
    - "{flight feathers on the left|its left pinion|folded wing on the left side|middle of the wing on the left|left flying limb}"
  left wing tip: ["left {wing|forewing} $tip", "$tip of {the|} left {wing|forewing}", "left {wingtip|wing|forewing}"]
  dorsal fin: ["{dorsal|back|top|upper} fin", "{fin on the back|fin on top|$middle of the dorsal fin}"]
  front of dorsal fin: ["{front|start|origin|leading edge|anterior end|beginning} of the {dorsal|top|back} fin", "dorsal fin {front|start|origin|anterior}"]
  rear of dorsal fin: ["{rear|end|back|trailing edge|posterior end|insertion} of the {dorsal|top|back} fin", "dorsal fin {rear|end|back|posterior}"]
  pelvic fin: ["{pelvic|ventral|belly|front lower|abdominal} fin {base|}", "{$base of the pelvic fin|fin under the belly}"]
  anal fin: ["{anal|rear lower|cloacal|rear bottom} fin {base|}", "{$base of the anal fin|lower fin near the tail}"]
  tail fin: ["{tail|caudal|rear} fin", "{tail|fluke|fishtail}"]

  # Limbs of four-legged animals
  left shoulder:
    - "left {$front|} {shoulder|shoulder joint|shoulder blade|scapula|point of shoulder|shoulder point|acromion|deltoid}"
    - "{shoulder of the left $foreleg|where the left arm $meets the body|top of the left arm}"
  left front elbow:
    - "left {$front|$foreleg|} {elbow|elbow joint}"
    - "left {olecranon|cubital joint|point of elbow|upper front leg|upper foreleg|front thigh|front leg top|foreleg top|front upper joint}"
    - "{elbow|top|upper joint|top joint|highest joint|upper end|upper part} of the left $foreleg"
    - "where the left $foreleg {meets|joins|comes out of} the {body|chest}"
    - "{left armpit|left axilla|proximal joint of the left foreleg|left front leg's highest bend|left humeroradial joint|left arm's elbow|start of the left front leg|base of the left foreleg|root of the left forelimb|first joint of the left front leg|left foreleg just below the shoulder}"
    - "{first|upper|top|highest|topmost|proximal} $joint {of|on|in} the left $foreleg"
    - "$area where the left $foreleg {leaves|enters|emerges from|is attached to|starts at} the {body|chest|torso|ribcage}"
    - "$joint {$below the left shoulder|$above the left {wrist|front knee|forearm}|at the top of the left {forearm|foreleg}}"
    - "{uppermost joint of the left foreleg|where the left front leg leaves the chest|elbow bend of the left front limb|left olecranon tip|high joint on the left forelimb}"
  left front wrist:
    - "left {$front|$foreleg} {wrist|knee|carpus|ankle|wrist joint|middle joint}"
    - "left {wrist|carpus|carpal joint|carpal|foreknee|front leg|foreleg|front mid leg}"
    - "{wrist|knee|carpus|middle|middle joint|midpoint|lower joint|bend} of the left $foreleg"
    - "{where the left $foreleg bends|$between the left elbow and the front {paw|hoof}|joint over the left front {paw|foot}}"
    - "{left radiocarpal joint|left foreleg hinge|mid joint on the left arm|center of the left forelimb|left front leg's knee|second joint of the left front leg|left carpal bones|left front leg at half height|left fore kneecap|joint below the left elbow|left wrist bone}"
    - "{second|middle|central|mid|halfway} $joint {of|on|in} the left $foreleg"
    - "{halfway|midway|partway} {down|up|along} the left $foreleg"
    - "$joint {$above the left front {hoof|paw|foot|cannon}|$below the left {elbow|forearm}|where the left front leg {folds|kneels}}"
    - "{halfway down the left foreleg|the bend in the left front leg|carpal joint of the left forelimb|knee of its left foreleg|joint above the left front hoof}"
  left front paw:
    - "left {$front|$foreleg} $foot"
    - "left {forepaw|forefoot|forehoof|hand|manus|fingers|front fetlock|front pastern|front coronet|palm}"
    - "{paw|foot|hoof|toes|end|tip|bottom|lower end|lowest part} of the left $foreleg"
    - "where the left $foreleg {ends|meets the ground|stands on the floor}"
    - "{left forelimb extremity|end of the left arm|left fore hoof wall|left front foot on the ground|distal end of the left foreleg|left front phalanges|left front toe tip|left front horseshoe|left fingertips|left front footpad|left front toenail}"
    - "{lowest|last|bottom|farthest|distal|final} {$area|end|tip} of the left $foreleg"
    - "$area where the left $foreleg {touches|hits|rests on|contacts|steps on} the {ground|floor|grass}"
    - "{hoof|foot|paw|toe} {at the front|in front|of the forequarter|under the shoulder} on the left"
    - "{cloven hoof on the left foreleg|where the left front leg touches the ground|lowest point of the left forelimb|left front trotter|foot at the front on the left}"
  left hip:
    - "left {$back|} {hip|hip joint|hip bone|haunch|pelvis|point of hip|buttock|hindquarter|trochanter|iliac crest}"
    - "{hip of the left $hindleg|top of the left thigh}"
  left back knee:
    - "left {$back|$hindleg|} {knee|stifle|knee joint}"
    - "left {patella|kneecap|stifle joint|upper hind leg|upper back leg|back elbow|hind elbow|hind leg top|back leg top|hind upper joint}"
    - "{knee|stifle|top|upper joint|top joint|highest joint|upper end|upper part} of the left $hindleg"
    - "where the left $hindleg {meets|joins|comes out of} the {body|flank}"
    - "{left femorotibial joint|left hind leg's highest bend|proximal joint of the left hindlimb|left genu|start of the left back leg|base of the left hind leg|root of the left hindlimb|first joint of the left back leg|left hind leg just below the hip|lower end of the left thigh}"
    - "{first|upper|top|highest|topmost|proximal} $joint {of|on|in} the left $hindleg"
    - "$area where the left $hindleg {leaves|enters|emerges from|is attached to|starts at} the {body|belly|torso|flank}"
    - "$joint {$below the left {hip|thigh}|$above the left {hock|gaskin}|at the front of the left thigh|of the left hind leg that points forward}"
    - "{stifle of the left rear leg|uppermost joint of the left hind leg|where the left hind leg leaves the belly|left rear kneecap|knee on the left pelvic limb}"
  left back hock:
    - "left {$back|$hindleg|} {hock|ankle|heel|tarsus|hock joint|ankle joint}"
    - "left {tarsal joint|calcaneus|point of hock|gambrel|hind leg|back leg|hind mid leg|hind middle joint|rear wrist}"
    - "{hock|ankle|heel|middle|middle joint|midpoint|lower joint|bend} of the left $hindleg"
    - "{where the left $hindleg bends {backwards|}|$between the left knee and the hind {paw|hoof}|joint over the left {hind|back} {paw|foot}}"
    - "{left tibiotarsal joint|left hind leg hinge|left achilles tendon|center of the left hindlimb|left rear leg's ankle|second joint of the left back leg|left tarsal bones|left hind leg at half height|joint below the left stifle|left talus|left hough|left ankle bone}"
    - "{second|middle|central|mid|halfway} $joint {of|on|in} the left $hindleg"
    - "{halfway|midway|partway} {down|up|along} the left $hindleg"
    - "$joint {$above the left {hind|back|rear} {hoof|paw|foot|cannon}|$below the left {stifle|knee}|of the left hind leg that points backward}"
    - "{halfway down the left hind leg|backward bend of the left rear leg|tarsal joint of the left hindlimb|heel bone of the left back leg|joint above the left rear hoof}"
  left back paw:
    - "left {$back|$hindleg} $foot"
    - "left {hindpaw|hindfoot|hindhoof|foot|pes|hind fetlock|hind pastern|rear coronet}"
    - "{paw|foot|hoof|toes|end|tip|bottom|lower end|lowest part} of the left $hindleg"
    - "where the left $hindleg {ends|meets the ground|stands on the floor}"
    - "{left hindlimb extremity|terminal part of the left hind leg|left hind hoof wall|left rear foot on the ground|distal end of the left hindlimb|left hind phalanges|left back toe tip|left rear horseshoe|left toes|left hind footpad|left back toenail}"
    - "{lowest|last|bottom|farthest|distal|final} {$area|end|tip} of the left $hindleg"
    - "$area where the left $hindleg {touches|hits|rests on|contacts|steps on} the {ground|floor|grass}"
    - "{hoof|foot|paw|toe} {at the back|at the rear|behind|of the hindquarter|under the hip} on the left"
    - "{cloven hoof on the left hind leg|where the left rear leg touches the ground|lowest point of the left hindlimb|left rear trotter|foot at the back on the left}"
  left forearm: ["left {forearm|lower arm|radius|ulna|antebrachium}", "{$middle of the left forearm|$between the left elbow and wrist}"]
  left upper arm: ["left {upper arm|humerus|biceps|triceps|brachium}", "$between the left shoulder and elbow"]
  left thigh: ["left {thigh|femur|upper leg|ham|hind thigh|back thigh}", "{$middle of the left thigh|$between the left hip and knee}"]
  left shin: ["left {shin|calf|tibia|lower leg|gaskin|crus}", "{$middle of the left shin|$between the left knee and {ankle|hock}}"]
  left front cannon: ["left {front cannon bone|fore cannon|metacarpus|front shin|lower foreleg}"]
  left back cannon: ["left {hind cannon bone|rear cannon|metatarsus|hind shank|lower hind leg}"]

  # Limbs of people and birds
  left elbow: ["left {elbow|elbow joint|olecranon|front elbow|arm bend}", "{where the left arm bends|{middle|elbow} of the left arm}"]
  left wrist: ["left {wrist|wrist joint|carpus|front wrist}", "{where the left hand $meets the arm|end of the left forearm}"]
  left hand: ["left {hand|palm|fist|fingers|front paw}", "{$middle of the left hand|end of the left arm}"]
  left knee: ["left {knee|kneecap|patella|knee joint|back knee}", "{where the left leg bends|{middle|knee} of the left leg}"]
  left ankle: ["left {ankle|ankle joint|heel|foot|malleolus|back paw|hind foot}", "{where the left foot $meets the leg|{end|bottom} of the left leg}"]
  left leg:
    - "left {leg|foot|tarsus|shin|claw|talon|toes|ankle|tarsometatarsus|hindlimb|lower leg|leg joint}"
    - "$middle of the left leg"
    - "what it stands on at the left"
    - "{left perching leg|left drumstick|left limb for walking|left bird foot|left tibia|left knee|left talons|left leg bone}"
    - "{limb|leg|foot} it {stands|perches|walks|hops} {on|with} on the left"
    - "{bare|thin|scaly|lower|featherless} {part|bone|section} of the left leg"
    - "left {hind limb|pelvic limb|lower limb|standing leg|perching foot|toe|shank bone}"
    - "{its left shank|lower limb on the left|leg it stands on at the left|scaly part of the left leg|left lower extremity}"

  # Limbs of insects
  left front leg base: ["{$base|coxa} of the left {front leg|foreleg|first leg}", "left {front leg|foreleg} {base|coxa|root|1}"]
  left front leg first joint: ["{first joint|upper joint|knee|femur tibia joint} of the left {front leg|foreleg}", "left {front leg|foreleg} {knee|femur|2}"]
  left front leg second joint: ["{second joint|lower joint|ankle|tibia tarsus joint} of the left {front leg|foreleg}", "left {front leg|foreleg} {ankle|tibia|3}"]
  left front leg tip: ["{tip|end|tarsus|claw} of the left {front leg|foreleg|first leg}", "left {front leg|foreleg} {tip|tarsus|4|}", "left front {foot|paw|claw}"]
  left middle leg base: ["{base|root|coxa} of the left $midleg", "left {middle leg|midleg} {base|coxa|root|1}"]
  left middle leg first joint: ["{first joint|upper joint|knee|femur tibia joint} of the left {middle leg|midleg}", "left {middle leg|midleg} {knee|femur|2}"]
  left middle leg second joint: ["{second joint|lower joint|ankle|tibia tarsus joint} of the left {middle leg|midleg}", "left {middle leg|midleg} {ankle|tibia|3}"]
  left middle leg tip: ["{tip|end|tarsus|claw} of the left $midleg", "left {middle leg|midleg} {tip|tarsus|4|}", "left middle {foot|claw}"]
  left back leg base: ["{$base|coxa} of the left {hind leg|rear leg|third leg}", "left {hind leg|back leg} {base|coxa|root|1}"]
  left back leg first joint: ["{first joint|upper joint|knee|femur tibia joint} of the left {hind leg|rear leg}", "left {hind leg|back leg} {knee|femur|2}"]
  left back leg second joint: ["{second joint|lower joint|ankle|tibia tarsus joint} of the left {hind leg|rear leg}", "left {hind leg|back leg} {ankle|tibia|3}"]
  left back leg tip: ["{tip|end|tarsus|claw} of the left {hind leg|rear leg|third leg}", "left {hind leg|back leg} {tip|tarsus|4|}", "left {hind|back} {foot|paw|claw}"]

  # Never labelled: these only teach what is absent.
  left horn: ["left {horn|antler|tusk} {tip|base|}", "tip of the left {horn|antler}"]
  left antenna: ["left {antenna|feeler|tentacle} {tip|base|}"]
  left gill: ["left {gill|gill cover|operculum|flipper|pectoral fin}"]
  wheel: ["{wheel|steering wheel|left headlight|door handle|roof|window|table leg|chair seat|keyboard|shoelace|zipper|engine|petal|leaf|banana|bottle cap|lamp|screen|shell|pouch}"]
