# Other words for each taught name. Written by a language model; it is training data, and prediction never reads it.
# phrases.yaml explains the patterns. `tip: horn` stands for every pattern of that shape, with "horn" as its subject.
# Each "left" stands for "right" too, and without it for either side. A wording may be listed under several names.

# Head
nose:
  - "{muzzle|snout tip|muzzle tip|rhinarium|nose pad|nose leather|nostrils|nares|rostrum|nasal tip|nasal planum|pronasale|noses|snouts}"
  - "{snoot|olfactory organ|nose button|schnoz|nasal point|planum nasale|nasal apex|sniffer|nasal|nasus|nose top|snout top|rostral tip|snt|nasolabial plate}"
  - tip: "{nose|snout|muzzle}"
  - "{front|$middle|frontmost point|anterior end} of $the {nose|snout|muzzle}"
  - "{$between the nostrils|what it {smells|sniffs} with|the part that sniffs|tip of the face|black button of the nose|organ of smell|nose center|frontmost point of the face}"
  - "$area {$above the {mouth|upper lip}|with the nostrils|it breathes through|it sniffs with|used for smelling}"
  - "{moist|wet|cold|bare|leathery} {tip|end|skin|pad|part} of the {nose|muzzle|snout|face}"
  - "{very end of the muzzle|wet part of the snout|spot between its nostrils|most {anterior|rostral|forward} point of the {snout|face|muzzle}|leading point of the muzzle|nose {front|mid|middle|tip top|tip bot}|snout {front|center}|nasal disc|snout disc|pig's snout disc|nose bot|the bit it smells with|smelling organ|rostral end|nosey}"
  - "{{wet|black|cold|twitching|pink} {nose|snout}|nose 1|snout 1|where it {sniffs|smells}|noze}"
left nostril:
  - "left {naris|nare|nose hole|nasal opening|external naris|nostril opening|nose opening|narial opening|nose wing|nasal ala|nostril center}"
  - "{opening|hole|$middle|rim|edge} of the left nostril"
  - "{{breathing hole|opening|hole} {in|of} the {nose|snout}|side of the nose|hole it breathes through} on the left"
  - "left {side|hole|opening} of {the|} nose"
  - "left {air hole of the nose|nasal aperture|nasal passage|nasal orifice|nose vent|smelling hole}"
bridge of nose:
  - "{nose|nasal|snout|muzzle} {bridge|ridge|dorsum}"
  - "{bridge|ridge|top|upper side|upper surface|dorsum} of $the {nose|snout|muzzle}"
  - "{$between the {eyes and the {nose|nostrils|snout}|nose and the eyes}|nasal bone|nosebridge|rhinion|halfway up the {nose|muzzle}|where glasses rest}"
  - "{root of the nose|nasal root|top of the nose between the eyes|nose top ridge|middle of the nasal bone|flat top of the muzzle|upper muzzle}"
mouth:
  - "{lips|lip|mouth opening|oral opening|maw|jaws|oral cavity|gob|open mouth|oral aperture|buccal opening|mouths|stomion|upper jaw|mouth tip|mouth front|oral disc}"
  - "{$middle|front|opening|tip} of $the {mouth|lips}"
  - "{where the lips meet|what it {eats|chews|bites} with|$between the {lips|jaws}|just below the nose|where food goes in|mouth {center|middle|mid}|feeding opening}"
  - "{mouth {slit|line|hole|gap}|line between the lips|opening it {eats|feeds} through|where it takes in food|oral region|buccal cavity|oral|snout opening|smile}"
  - "{where it {eats|feeds|drinks|bites}|what it {drinks|barks|swallows food} with}"
upper lip:
  - "{top lip|superior lip|philtrum|cupid's bow|labium superius|lip top|lip upper|upperlip|mouth top|mouth front top|upper mouth|upper jaw|upper jaw tip|tip of the upper jaw|premaxilla}"
  - "{{$middle|edge|front} of the {upper|top} lip|{top|upper edge} of the mouth|lip above the mouth}"
lower lip:
  - "{bottom lip|under lip|inferior lip|labium inferius|lip bottom|lip lower|lowerlip|underlip|mouth bottom|mouth front bottom|lower mouth}"
  - "{{$middle|edge|front} of the {lower|bottom} lip|{bottom|lower edge} of the mouth|lip below the mouth}"
left corner of mouth:
  - "left {mouth corner|lip corner|oral commissure|cheilion|commissure|lip commissure|rictus|gape|mouth end|mouth back|mouth angle|mouth edge|mouth|labial commissure|gape flange}"
  - "left {corner|end|edge|angle|side} of $the {mouth|lips|gape|smile}"
  - "{where the {upper and lower lips|lips|upper and lower jaws} {join|come together}|where the mouth ends|{corner|angle|back corner} of the {mouth|lips}} on the left"
chin:
  - "{menton|gnathion|chin tip|jaw tip|mentum|pogonion|lower jaw tip|mandibular symphysis|chin point|jaw front|chins}"
  - "{$tip|front|front end} of the {chin|jaw|lower jaw}"
  - "{{bottom|lowest point} of the {face|chin}|$area $below the {mouth|lower lip}|$below the {mouth|lower lip}}"
  - "{{apex|very front|anterior end|foremost point|front tip} of the {lower jaw|mandible|bottom jaw}|lowest part of the muzzle|underside of the {muzzle|snout}|mental region|jaw end|lower jaw {end|front}}"
lower jaw:
  - "{jaw|mandible|jawline|jawbone|underjaw|bottom jaw|jaw bone|dentary|jaw line|lowerjaw|jaw lower|under jaw|mandibular bone|inferior jaw}"
  - "{$middle|underside|bottom|side|edge|angle} of the {jaw|lower jaw|jawbone}"
left cheek:
  - "left {cheekbone|jowl|malar|side of the face|cheek patch|cheek pouch|masseter|buccal region|zygomatic arch|cheeks|malar region|ear coverts|cheek bone}"
  - "{$area|} $below the left eye"
  - middle: left cheek
left eye:
  - "left {eyeball|pupil|iris|eyelid|orbit|oculus|cornea|eye socket|ocular point|optic|eyes|compound eye|peeper|eye ball|ocular globe|visual organ|organ of sight|seeing organ|eyestalk|ocular|orb}"
  - middle: "left {eye|pupil|eyeball|iris|eye socket}"
  - "{pupil|iris|dark dot} of $the left eye"
  - "{what it {sees|looks} with|{organ|part} {it sees with|it looks through|of vision|of sight|used for seeing}} on the left"
  - "{eye|eyeball} on the left {side|half} of {the|its} {head|face}"
  - "left {lens|eye pupil|pupil center|eye globe|optic organ|visual sensor|eye dot|oculus center|eye opening|seeing eye|eye orb}"
  - "{$area|organ|thing} {it sees with|it looks through|of vision|used for seeing|that sees|that blinks} on the left"
outer corner of left eye:
  - "left {$outer|temporal|rear|posterior} {eye corner|canthus|corner of the eye}"
  - "{$outer|temporal|back|rear} {corner|edge|end|angle|canthus} of $the left eye"
  - "{left eye {outer|outer corner|lateral corner|outside|posterior|temporal}|left exocanthion|corner of the left eye {nearest|closest to} the {ear|temple}}"
inner corner of left eye:
  - "left {$inner|nasal|front|anterior} {eye corner|canthus|corner of the eye}"
  - "{$inner|nasal|front} {corner|edge|end|angle|canthus} of $the left eye"
  - "{left eye {inner|inner corner|medial corner|inside|anterior|nasal}|left {tear duct|endocanthion|caruncle}|corner of the left eye {nearest|closest to|next to} the nose}"
left eyebrow:
  - "left {brow|brow ridge|supercilium|eyebrows|supraorbital ridge|eyebrow arch|eyebrow stripe|superciliary arch}"
  - "{{$middle|arch} of the left {eyebrow|brow}|{hair|ridge|} $above the left eye}"
outer end of left eyebrow:
  - "{$outer|temporal|far} {end|corner|tip|edge} of $the left {eyebrow|brow}"
  - "{left {eyebrow|brow} {outer|outer end|tail|lateral}|left outer {eyebrow|brow}|tail of the left eyebrow|end of the left eyebrow near the temple}"
inner end of left eyebrow:
  - "{$inner|nasal} {end|corner|tip|edge} of $the left {eyebrow|brow}"
  - "{left {eyebrow|brow} {inner|inner end|start|medial}|left inner {eyebrow|brow}|start of the left eyebrow|end of the left eyebrow near the nose}"
between the eyes:
  - "{$area|midpoint|gap|} {between|midway between|halfway between|in between} {the|both|the two|its|} eyes"
  - "{nasion|glabella|mid eyes|interocular point|eye midpoint|eyes midpoint|interorbital|interorbital region|inter eye|midpoint of the eyes|middle of both eyes|between the eyebrows|interocular midpoint}"
  - "{{midpoint|point|halfway|} between {the|} left and right {eye|eyes}|{center|middle} between the eyes|eyes {center|middle|mid}|space separating the eyes}"
forehead:
  - "{brow|frons|forecrown|frontal bone|front of the crown|upper face|forelock|melon|sinciput|blaze|frontal area|frontal region|frontal shield|foreheads}"
  - "{{$middle|top|front} of the forehead|forehead {center|middle}|above the eyes|front of the skull|brow region|upper part of the face|front of the head above the {eyes|bill}|frontal region of the head}"
  - "{$plumage|} {$above the {beak|bill|eyes|base of the bill}|$before the crown|at the top of the face}"
  - "{$between the {beak|bill|eyes} and the {crown|cap|top of the head|ears}|{front|forward} {slope|part} of the {skull|crown}}"
  - "{{upper front|front upper part|front top|upper front part} of the {head|face}|above the lores|upper brow|forepart of the crown|front part of the skull|flat {part|area} above the eyes|patch over the beak|frontal plate|frontal|forehead top}"
  - "{fore head|forehead skin|front of the cranium|space above {the|its} eyes}"
top of head:
  - "{poll|vertex|scalp|head top|skull top|cap|pileum|crown of the head|head crown|pate|head mid top|dome of the skull|head apex|parietal bone|top head|head dorsal|cranial vault|calvaria|upper head}"
  - "$top of $the {head|skull|cranium|crown}"
  - "{$area|} $between {the|its} ears"
  - "$plumage {on top of the {head|skull}|$behind the forehead|$above the nape|covering the skull|where a hat sits}"
  - "{highest|topmost|uppermost|upper|top|dorsal} {$area|surface|side} {of|on} the {head|skull}"
  - "{{roof|dome|cap|crest|tip top} of the {skull|head|cranium}|head's top|skull roof|skull cap|head cap|cap feathers|crown feathers|crown patch|feathers on top of the head|head peak|head high point|$between the horns|upper side of the head}"
head:
  - "{skull|cranium|face|cephalic region|noggin|heads|head capsule|cephalon|caput|hd|whole head|braincase|head centroid}"
  - middle: "{head|head|skull|face}"
  - "{head {1|point|main|mass|region}|middle of its face|face center|center of the cranium|cephalic|where the brain is|brain case|bonce}"
front of head:
  - "{front|tip|anterior end|front end|anterior tip|foremost point|frontmost point|most forward point|leading edge|front edge|anterior margin|front tip} of $the head"
  - "{head tip|head front|mouthparts|clypeus|labrum|anterior head|head anterior|front head|anterior end|front end|anterior tip|front end of the animal|$between the antennae}"
back of head:
  - "{back|rear|posterior end|rear end|back side|rear edge|posterior margin|base|hind part} of $the {head|skull|cranium}"
  - "{occiput|hindhead|occipital point|occipital bone|occipital|head back|head rear|rear head|posterior head|head base|skull base|inion|hind crown|nuchal crest|$behind the ears}"
left side of head:
  - "left {side|edge|margin|border|half} of $the {head|skull}"
  - "left {head|temple|head side|head edge|gena|temporal region|lateral head}"
left ear:
  - "left {pinna|auricle|lug|ears|ear flap|outer ear|external ear|earlobe|hearing organ|pinnae|ear lobe|auricula|concha}"
  - middle: left $ear
  - "{what it {hears|listens} with|organ of hearing} on the left"
  - "{left ear {1|2|top view|whole}|{floppy|pointy|pointed|round|big|long|hanging} left ear|left listening organ|inside of the left ear}"
left ear base:
  - base: left $ear
  - "left {ear canal|ear opening|ear hole|earhole|auditory canal|auditory meatus|ear bottom|tragus|earroot}"
  - "{bottom|foot|lower end|lowest point|lowest part|head end} of $the left $ear"
  - "{$area|} where the left {ear|pinna} $leaves the {head|skull}"
  - "$junction {of|between} {the left ear and the {head|skull}|{the|} {head|skull} and {the|} left ear}"
  - "{$area|} where the left ear {is attached|is fixed|emerges|begins|rises|grows|sits} {|on the head|from the skull}"
  - "{left ear at the head|{near|lower|head} end of the left ear|bottom of its left ear flap|left ear's attachment|left ear head junction|left ear {low|lower|anchor|insertion point}|opening of the left ear}"
left ear tip:
  - tip: left $ear
  - "{$top of $the left $ear|left {ear|pinna} {top|peak}|{point|part} of the left ear {farthest|furthest} from the {head|base}}"
  - "{{highest|topmost|uppermost|upper|top} {point|end|tip|corner|edge} of the left ear|{pointy|free|loose|hanging} end of the left ear|left ear {high|upper|upper tip}}"
outer base of left ear:
  - "$outer {base|root|corner|bottom corner|attachment|base corner|edge of the base} of $the left ear"
  - "{left ear {outer|outer base|lateral base|outer corner|base outer|base lateral}|left {outer|lateral} ear base|where the outer edge of the left ear meets the head}"
inner base of left ear:
  - "$inner {base|root|corner|bottom corner|attachment|base corner|edge of the base} of $the left ear"
  - "{left ear {inner|inner base|medial base|inner corner|base inner|base medial}|left {inner|medial} ear base|where the inner edge of the left ear meets the head}"
left ear tuft:
  - "left {ear tufts|plumicorn|feather tuft|feather horn|ear tassel|ear plume|ear feathers|tufted ear|ear tuft tip}"
  - "{tuft|tassel|tuft of {hair|fur|feathers}} {on|of|at the tip of|above} the left ear"
left ear tag:
  - "left {eartag|ear label|ID tag|ear marker tag|livestock tag|ear tags|identification tag|ear clip}"
  - "{{plastic|yellow|numbered|ID|} tag|label} {in|on} {the|its} left ear"
left eardrum:
  - "left {tympanum|tympanic membrane|ear drum|ear disc|tympanic disc|tympanum center|tympana|ear membrane}"
  - "{round|flat|hearing|} {disc|membrane|circle} behind the left eye"
left whisker tip:
  - tip: "left {whisker|whiskers|vibrissa|vibrissae|longest whisker}"
  - "left {whisker|whiskers|vibrissa|vibrissae|mystacial vibrissae|longest whisker|facial bristle}"
  - "{left {sensory hairs|feeler hairs|snout hairs|whisker pad}|long hairs {on|of} the {snout|muzzle} on the left}"
tongue tip:
  - tip: "{tongue|tongue|forked tongue}"
  - "{tongue|forked tongue|lingual tip|lingual apex|what it licks with|protruding tongue|tongue out|glossa}"
  - "{{fork|forks|prongs} of the tongue|tongue {fork|out tip}|licker}"
beard tip:
  - tip: "{beard|goatee}"
  - "{beard|goatee|chin tuft|chin hair|{bottom|lowest point} of the beard|tuft of hair {under|on} the chin}"
left fang:
  - "left {fangs|chelicera|chelicerae|venom fang|canine tooth|poison fang|eye tooth|venom tooth|upper canine}"
  - tip: "left {fang|chelicera}"

# Horns, tusks and trunks
left horn:
  - "left {horns|ossicone|curved horn|spiral horn|horn shaft|head horn}"
  - length: left horn
  - "{what it butts with|{bony|keratin} {spike|growth} on the head} on the left"
left horn base:
  - base: "left {horn|horn|horns|ossicone}"
  - "{where the left horn $leaves the {head|skull}|{bottom|foot|thick end} of the left horn|left horn {boss|bud|bottom}}"
left horn tip:
  - tip: "left {horn|horn|horns|ossicone}"
  - "{$top of the left horn|left horn top}"
left antler:
  - "left {antlers|antler beam|main beam|rack|antler rack|branched horn}"
  - length: left antler
left antler base:
  - base: "left {antler|antlers}"
  - "{where the left antler $leaves the {head|skull}|{bottom|foot|burr|pedicle} of the left antler|left {antler burr|pedicle|antler pedicle}}"
left antler tip:
  - tip: "left {antler|antlers}"
  - "{$top of the left antler|left {antler top|antler tine|tine|top tine|tine tip}|{highest|top|longest} tine of the left antler}"
nose horn base:
  - base: "{nose horn|nasal horn|front horn|rhino horn|rhino's horn|horn on the nose}"
  - "where the {nose|nasal|front|rhino's} horn $leaves the {nose|snout}"
nose horn tip:
  - tip: "{nose horn|nasal horn|front horn|rhino horn|rhino's horn|horn on the nose}"
  - "{nose horn|nasal horn|front horn|rhino horn|anterior horn|horn on the {nose|snout}|rostral horn|first horn}"
second horn tip:
  - tip: "{second|rear|smaller|posterior|back} horn"
  - "{second|rear|smaller|posterior|back|2nd} horn"
casque tip:
  - tip: "{casque|head casque}"
  - "{casque|{top|peak} of the casque|bony helmet|head casque|casque top|helmet like crest}"
left tusk tip:
  - tip: "left {tusk|tusk|tusks|ivory}"
  - "left {tusk|tusks|ivory|ivory tusk}"
  - "{left {long tooth|elongated tooth|tush}|{tip|point|end} of the left {ivory tooth|long tooth}}"
trunk base:
  - base: "{trunk|elephant's trunk|elephant trunk}"
  - "{where the trunk $leaves the {head|face}|{top|upper end} of the elephant's trunk}"
middle of trunk:
  - "{$middle of|halfway along|halfway down|midway along} the {trunk|elephant's trunk}"
  - "{trunk|elephant's trunk|elephant trunk|the elephant's trunk|trunk of the elephant|mid trunk|trunk {middle|mid|midpoint}}"
  - "{elephant's {long nose|proboscis}|long nose of the elephant}"
trunk tip:
  - tip: "{trunk|elephant's trunk|elephant trunk}"
  - "{trunk finger|finger of the trunk|nostrils of the trunk|tip of the elephant's {nose|proboscis}}"
  - "{end|tip|opening} of the elephant's long nose"

# Beaks and ornaments
beak:
  - "{bill|upper mandible|culmen|nib|neb|pecker|upper beak|rhamphotheca|beaks|upper bill|lower beak|lower bill|lower mandible|{sharp|hard|pointed|hooked|pointy} {beak|bill}}"
  - length: $beak
  - "{what|$area|tool|organ} it {pecks|picks up seeds|cracks seeds} with"
  - "{horny|hard|hooked} {mouthpart|mouthparts|mouth|part of the face}"
  - "{$area|tool|organ|thing} {it|the bird} {pecks|feeds|picks up food} with"
  - "{bird's mouth|its pointy bill|{long|curved|orange|yellow|stout} {beak|bill}|maxilla of the bird|{pointed|horny} {part|thing} at the front of the bird's head}"
beak base:
  - base: "{beak|bill|culmen}"
  - "{where the $beak $leaves the {head|face|forehead|feathers}|cere|$junction of the $beak and the {head|face}}"
beak tip:
  - tip: "{beak|bill|beak|bill|upper mandible|upper beak|culmen}"
  - "{front of the $beak|pecking tip|hook of the $beak|billtip|bill nail}"
comb:
  - "{cockscomb|cock's comb|rooster comb|fleshy crest|red crest|head comb|coxcomb|chicken comb|combs}"
  - "{{top|tip|$middle} of the comb|{red|fleshy} {crest|growth|flesh|thing} on {top of|} {the|its|the chicken's|the rooster's} head}"
wattle:
  - "{wattles|chin wattle|snood|lappet|red wattle|throat wattle|{tip|bottom|$middle} of the wattle|left wattle}"
  - "{red|fleshy|hanging} {flap|lobe|flesh|skin} {under|below|hanging from} the {beak|bill}"
crest tip:
  - tip: "{crest|head crest|feather crest}"
  - "{crest|head crest|feather crest|topknot|crest feathers|head plume|top of the crest|tuft {of feathers|} on {top of|} the head|mohawk}"
throat pouch:
  - "{gular pouch|gular sac|vocal sac|throat sac|air sac on the throat|bill pouch|pelican's pouch|neck pouch|laryngeal sac|gular skin|{bottom|middle} of the {throat|gular} pouch}"
  - "{inflatable|inflated|stretchy|} {sac|pouch|bag} {under|below} the {bill|beak|chin|throat}"
dewlap:
  - "{dewlaps|throat fan|gular fan|neck flap|throat flap|gular fold|{bottom|edge|tip|middle} of the dewlap}"
  - "{loose|hanging|fold of|flap of} skin {under|below|on|hanging from} the {neck|throat}"
mane:
  - "{manes|neck hair|neck mane|lion's mane|horse's mane|ruff|{top|$middle|edge} of the mane}"
  - "{long hair|hair|shaggy hair|thick fur} {on|along|around} the neck"
collar:
  - "{dog collar|neck collar|neckband|radio collar|GPS collar|tracking collar|collars|pet collar|collar tag|collar buckle|neck strap}"
  - "{{strap|band} {around|round|on} {the|its} neck|{front|middle} of the collar}"
hood:
  - "{cobra hood|cobra's hood|neck hood|spread hood|flared hood|flared neck|hoods|{edge|$middle|widest part} of the hood|flattened neck}"

# Neck and body
throat:
  - "{gullet|larynx|throatlatch|throat latch|gular region|jugular|under neck|adam's apple|front neck|gorget|voice box|neck underside|ventral neck|throat patch|bib|gular|foreneck|throat base|windpipe area|gula}"
  - "{front|underside|lower side|ventral side|underneath|ventral surface} of $the {neck|upper neck}"
  - "{$area|feathers|skin|soft spot|} $below the {jaw|chin|beak|bill|head}"
  - "{where the {jaw|lower jaw|chin} $meets the {neck|throat}|{junction|corner|crease|angle} {of|between} {the|} {jaw|chin} and {the|} neck}"
  - "{{$area|feathers} {$above the {chest|breast}|$between the {chin|bill|jaw} and the {chest|breast}|it swallows with|at the front of the neck}|$middle of the throat}"
  - "{pharynx|hyoid|below its jawbone|lower front of the neck|angle between jaw and neck|where the neck starts under the head|area behind the chin|underside of the head|under the jaw|neck ventral|neck front|throat {feathers|center|mid}|submandibular region|upper front of the neck|jowls under the jaw}"
  - "{crease|corner|angle|hollow} {of|between} the head and the neck {|below|underneath}"
neck:
  - "{cervical spine|cervical region|necks|neck joint|cervical|neck top|side of the neck|left side of the neck|left neck|cervical vertebrae|nck}"
  - length: neck
  - "{{$area|} $between the head and the {body|shoulders|thorax|torso}|where the head $meets the {body|thorax}|head {thorax|body} junction}"
nape:
  - "{scruff|hindneck|nuchal region|nape of the neck|neck back|rear neck|posterior neck|dorsal neck|nucha|scruff of the neck|crest of the neck|nuchal|upper neck}"
  - "{back|rear|upper side|dorsal side|top|rear side|back side} of $the neck"
  - "{$plumage|} {$behind the {head|crown|skull}|at the {back|rear} of the neck|$between the crown and the back}"
  - "where the {head|skull} {joins|meets} the neck {at the back|on top|behind|}"
  - "{neck's back side|hind part of the neck|upper edge of the neck|neck dorsal|neck crest|scruff area|neck feathers behind the crown|opposite the throat|loose skin at the back of the neck|where the {skull|head} ends and the neck begins|nape feathers|topline of the neck}"
base of neck:
  - "{base|root|bottom|lower end|foot|lowest part} of $the neck"
  - "{neck base|neck root|lower neck|neck bottom|neck end|neckbase|neck body junction|collarbone|clavicle}"
  - "{where the neck $leaves the {body|chest|torso|shoulders|trunk}|$junction {of|between} {the|} neck and {the|} {body|torso|chest}}"
withers:
  - "{wither|shoulder top|shoulder ridge|interscapular point|back of the shoulders|shoulder peak|back base|where height is measured|first thoracic vertebra|neck back junction|cervicothoracic junction|mid shoulders|shoulder center|shoulders midpoint|front of the saddle}"
  - "{$top of|$area above|$area between|between|ridge between|midway between} the {shoulders|shoulder blades|scapulae}"
  - "{$area|} where the {neck $meets the {back|spine}|back $meets the neck|back {starts|begins}|mane ends|neck and {the|} back {meet|join|come together}}"
  - "{{start|front end|beginning} of the {back|topline}|$junction {of|between} {the neck and the back|neck and back}}"
  - "{ridge|bump|high point|highest point} {$above the {front legs|forelegs|shoulders}|$behind the {neck|mane}|at the {start|front} of the {back|spine}}"
  - "{$area|} where the {neck and the back|back and neck|neck and spine} {meet|join|connect|merge}"
  - "{transition from neck to back|dorsal base of the neck|neck's lower end on the spine|where the shoulders meet on top|hump over the front legs|where the back begins behind the neck|shoulders top|between shoulder blades|interscapular region|highest point of the back above the forelegs|top of the shoulder|where the spine rises into the neck|shoulder crest}"
  - "{where the mane {stops|meets the back}|{end|bottom} of the mane}"
top of hump:
  - "{$top|tip|crest|middle} of $the {hump|shoulder hump|camel's hump}"
  - "{hump|humps|hump top|hump peak|shoulder hump|camel's hump|back hump|hump apex|hump on the back|dorsal hump}"
  - "{fatty|fat} {lump|mound|hump} on {the|its} back"
upper back:
  - "{upper|front|anterior|thoracic|cranial} {spine|backbone|dorsum}"
  - "{spine 1|spine 1|spine front|spine start|back 1|spine upper|spine top|spine high|{top|start|front part} of the spine|{upper|front|forward} part of the back|thoracic vertebrae|anterior back|back $behind the shoulders|body 1|spine anterior}"
  - "{spine f|spine a|spine shoulder|fore back|front of the back|front back|back front|back upper|thoracic|upper part of the spine|upper dorsal region|anterior dorsal region}"
middle of back:
  - length: $spine
  - "{spine|backbone|spine 2|saddle|topline|dorsum|top of the back|mantle|back feathers|upperparts|dorsal side|back 2|torso mid back|central back|middle spine|dorsal midline|spinal column|topside|dorsal region|dorsal surface|vertebral column|body top}"
  - "{top|upper surface|dorsal surface|upper side|dorsal side} of {the|its} {body|torso}"
  - "$plumage {on top of the body|{along|on|covering} the {back|spine}|$between the wings|where a {saddle|rider} sits|$between the {neck|withers|shoulders} and the {rump|tail|hips}}"
  - "{scapulars|between the wings|top of the bird|upper side of the bird|dorsal plumage|dorsal feathers|upperside|spine m|spine b|back top|dorsal {center|midpoint|middle|mid}|mid dorsum|mid dorsal point|thoracolumbar junction|where a saddle goes|ridge of the back|back of the {body|animal|torso}|feathers {along the spine|above the wings}}"
  - "{upper|top|dorsal} {side|surface|part|plumage|half} of the {bird|body|torso|animal}"
  - "{{upper|top|dorsal} {surface|side|edge|line} of {the|its} back|highest point of the back|dip of the back|arch of the back}"
lower back:
  - "{lower|rear|posterior|lumbar|caudal} {spine|backbone|dorsum}"
  - "{spine 3|spine 4|spine 5|spine end|spine rear|spine lower|spine low|back 3|loin|loins|lumbar|lumbar region|lumbar vertebrae|small of the back|mid backend|mid backend 2|mid backend 3|{rear|lower|hind} part of the {back|spine}|back $before the {hips|rump}|spine posterior}"
  - "{spine h|spine c|spine hind|posterior back|back lower|back rear|rear of the back|hind back|lumbosacral region|lumbar back|posterior dorsal region|hind end of the spine}"
  - "{small of {its|the} back|lumbar {area|part of the spine|vertebra}|back above the kidneys}"
rump:
  - "{croup|buttocks|hindquarters|butt|backside|rear end|rear|bum|sacrum|haunches|back end|hind end|rump patch|uropygium|uppertail coverts|derriere|crupper|booty|ass|hiney|sacral region}"
  - "{{$top|$middle} of the {rump|hindquarters|croup|buttocks}|top of the hips|{$area|} {$above|$before} the {tail|tail base|base of the tail}|end of the back}"
  - "{hind quarters|rear quarters|{animal's|its} {bottom|behind|posterior}|rump {end|top|feathers}|bird's rear end|rear of the body|back end of the body|tush|rear part of the body|gluteal region|upper tail coverts|buttock area}"
chest:
  - "{sternum|breastbone|brisket|pectoral region|keel|upper chest|breast feathers|chest feathers|pecs|pectorals|forechest|bust|prosternum|bosom|chest plumage|throat end|pectus|chests|breast bone}"
  - "{$middle|front|swell|point} of $the {chest|breast}"
  - "{front of the {body|torso|ribcage|upper body}|$between the {throat|neck} and the belly|$between the {front legs|forelegs}|{chest|breast} {center|middle}}"
  - "$plumage {$below the {throat|neck}|$above the {belly|stomach}|at the front of the body|covering the chest|over the {heart|breastbone}}"
  - "{front|forward|frontal|puffed} {side|surface|part|plumage} of the {bird|body|torso}"
  - "{crop|frontal body|upper front feathers|area below the throat|below the neck|front of its upper body|upper belly|chest {front|bone|top}|breast patch|sternal region|pectoral muscles|ribcage front|front of the trunk}"
belly:
  - "{stomach|tummy|underbelly|underside|venter|underparts|ventral side|lower belly|paunch|navel|belly feathers|belly bottom|ventrum|ventral surface|undercarriage|belly button|ventral region|plastron|tum|ventral midline|bellies|body bottom|girth}"
  - "{$middle|$bottom} of $the {belly|stomach|tummy}"
  - "{$bottom|ventral side|ventral surface|underneath|lower half} of {the|its} {body|torso}"
  - "{$plumage|} {under the body|$between the {front and {hind|back} legs|legs}|{below|under|behind} the {breast|chest}|covering the stomach}"
  - "{lower|bottom|ventral|under} {side|surface|part|plumage|half} of the {bird|body|torso|animal}"
  - "{gut|lower abdomen|ventral abdomen|underside of the abdomen|ventral plumage|under feathers|lower body|mid belly|belly {center|middle|mid|low}|$area between the {feet|thighs}|ventral|ventral midpoint|pot belly|soft underside|umbilicus|bottom of the barrel|midventral point}"
body center:
  - "{body|torso|trunk|center|centre|centroid|midbody|center of mass|centre of mass|center of gravity|centre of gravity|barrel|core|middle|com|cog|midpoint|bodycenter|bodycentre|swim bladder|swimbladder|barycenter|main body|midriff|body 2|ctr|central disc|mid torso|yolk sac|midsection}"
  - length: "{body|body|torso}"
  - "{$middle of the {$common|whole animal}|$common {center|centre|centroid}|geometric {center|centre}|halfway between {the|} {head|nose} and {the|} tail}"
  - "{middle of the body's trunk|trunk of the body|body trunk|trunk center|center of the trunk|body {centroid|core|mass|com|mass center}|mass center|center point|central body|middle of the length|half the body length|centre of the disc|body axis midpoint|mid|body point|torso centroid}"
  - "{center|centre|middle} of the {fish|whale|snake|worm|bird|larva|tadpole|starfish|crab|beetle|rodent}"
left flank:
  - "left {side of the body|side body|body side|midside|mid side|lateral|lat|body middle|ribs|rib cage|ribcage|flanks|body|torso|body edge|side of the torso|side of the belly|lateral body|mid body|body wall}"
  - "{$middle of the left {flank|side}|left side|side $between the left {shoulder|ribs} and {the|} hip}"
  - "left {side of the {abdomen|trunk|barrel|ribcage|chest}|body center|body centre|side center|side middle|waist|loin|belly side|lateral point}"
pelvis:
  - "{hips|groin|crotch|hip center|mid hip|pelvic center|pelvic girdle|pelvic region|hips center|pelvic bone|hip midpoint|pubis|pelvic area}"
  - "{$between|$middle of} the {hips|hip joints|hip bones}"
  - middle: pelvis
  - "{{midpoint|point|} between {the|} left and right {hip|hips}|hip girdle|hips mid}"
udder:
  - "{udders|teat|teats|mammary gland|milk bag|nipple|nipples|mammae|{bottom|$middle} of the udder|where {the|} milk comes from|what the calf suckles}"
pouch:
  - "{marsupium|belly pouch|kangaroo's pouch|marsupial pouch|brood pouch|pouch opening|{opening|rim|middle} of the pouch|where the joey {sits|is carried}|baby pouch}"
vent:
  - "{cloaca|anus|cloacal opening|anal opening|vent opening|urogenital opening|cloacal vent|anal pore|genital opening|undertail coverts|anogenital region|opening under the tail|cloacal slit}"

# Tails
tail:
  - "{tails|tail feathers|rectrices|tail plumes|rear feathers|tail quills|caudal feathers|tailfeather|tail plumage|tail fan|steering feathers|cauda|bushy tail|scut|rectrix|caudal appendage|whole tail|hindmost feathers|tl}"
  - "{feathers {of the tail|at the back end|behind the body}|what it {wags|swishes|steers with}|the {thing|part} {it|that} wags}"
  - "{long|stiff|trailing|rearmost|fanned} {feathers|plumes|quills} {at the rear|at the back|behind}"
  - "{tail fan|peacock train|rudder|uppertail|tail plume|caudal plumage|long feathers at the rear|last feathers|{long|short|curly|bushy|stubby|ringed|fluffy} tail|appendage at the rear|feathers behind the {rump|wings}|brush of the fox|rear appendage}"
tail base:
  - base: tail
  - "{dock|tailbone|coccyx|tailhead|caudal base|caudal peduncle|peduncle|tail stem|tail set|tail dock|tail joint|tail stock|tail top back|tail base {top|bot}|tail 0|tti|tail torso interface|first tail vertebra|sacrococcygeal joint|tail body junction|tail stalk|end of the spine|tailstart|tailroot}"
  - "{$area|} where the {tail $leaves the {body|back|rump|spine}|{body|back|rump|spine} {meets|joins|becomes|turns into} the tail|tail and {the|} body {meet|connect|join}}"
  - "$junction {of|between} {the {body|rump|back} and the tail|{body|rump} and tail|{the|} tail and {the|} {body|back|rump}}"
  - "{{upper|near|thick|body|inner} end of the tail|{top|head|stump|stem|dock} of the tail|{narrowest|narrow|thinnest} {part|point} {before|in front of} the {tail|tail fin|caudal fin}|{base|root} of the $tail_fin|$tail_fin base}"
  - "{tail's anchor|tail's starting point|top of tail|body end|end of the body|where the body ends and the tail {begins|starts}|tail {origin|onset|begin|beginning|junction|connection|anchor|root point}|thick end of the tail|first point of the tail|point at which the tail is attached|tail butt|caudal root|tail b|tb|where the tail hangs from|wrist of the tail}"
front of tail:
  - "{front|first|proximal|anterior|upper} {part|quarter|third|section|portion|half} of $the tail"
  - "{tail 1|tail 1|tail 2|tail front|anterior tail|front tail|tail anterior|tail quarter|{a|one} quarter {of the way|} {along|down} the tail|tail near the {base|body}|tail segment 1|front of the tail}"
middle of tail:
  - length: tail
  - "{tail 2|tail 3|tail 3|tail mid back|tail mid {top|bot}|middle tail|tail half|tail halfway|central tail|tail segment 3|$between the {base and the tip of the tail|tail base and the tail tip}}"
rear of tail:
  - "{rear|distal|posterior|back|hind|lower} {part|quarter|third|section|portion|half} of $the tail"
  - "{tail 4|tail 5|tail rear|posterior tail|rear tail|tail posterior|last {quarter|third} of the tail|three quarters {of the way|} {along|down} the tail|{tail|} {near|just before} the {tail tip|tip of the tail}|tail segment 4|rear of the tail}"
tail tip:
  - tip: tail
  - tip: "{tail feathers|longest tail feather|$common's tail}"
  - "{tail end back|tail tuft|tail switch|caudal tip|tail tip {top|bot}|rearmost point|tuft at the end of the tail|last tail vertebra|tail 6|tail 7|tail last|telson|telson tip}"
  - "{tail {terminal|final point|far end|t|extreme|ending|finish}|{last|final} {inch|segment|point} of the tail|point of the tail {farthest|furthest} from the body|where the tail {finishes|runs out}|hindmost point|tail tassel|end of the tail hair}"
rattle:
  - "{rattles|tail rattle|rattlesnake's rattle|snake rattle|rattler|{tip|end|middle} of the rattle|rattle {at|on} the {end of the|} tail|rattle tip}"
tail fin:
  - "{caudal fin|rear fin|fishtail|tailfin|caudal|fluke|flukes|tail fluke|tail flukes|fin at the {end|rear|back end}|fin {of|on} the tail|caudal fin rays}"
  - middle: $tail_fin
  - "{swimming fin|hind fin|end fin|terminal fin|big fin at the back|fin it swims with|whale's tail|whale's flukes}"
tail fork:
  - "{fork|notch|cleft|indentation|split|crotch|v} {of|in} $the {tail|$tail_fin|flukes}"
  - "{caudal fork|tail notch|fluke notch|caudal notch|median notch|caudal fin fork|fork length point|where the tail {splits|forks|divides}|where the {two|} {tail lobes|flukes} meet|between the {tail lobes|flukes}|middle of the {rear|trailing} edge of the $tail_fin}"
  - "{tail split|tail cleft|tail indentation|tail v|center of the tail fork|deepest point of the {fork|tail notch}|$between the {two|upper and lower} lobes of the tail}"
upper tail tip:
  - "{upper|top|dorsal} {tip|corner|lobe|point|lobe tip} of $the {tail|$tail_fin}"
  - "{{tip|end} of the {upper|top|dorsal} {tail lobe|caudal lobe|lobe of the tail|lobe of the caudal fin}|{upper|top|dorsal} {tail lobe|caudal lobe|caudal tip|caudal fin tip|tail fin tip}|$tail_fin {top|upper|upper tip|top tip}|top of the $tail_fin|tail {upper|top} tip|epicaudal lobe}"
  - "{caudal {top|upper|dorsal}|caudal fin dorsal tip|tail dorsal tip}"
lower tail tip:
  - "{lower|bottom|ventral} {tip|corner|lobe|point|lobe tip} of $the {tail|$tail_fin}"
  - "{{tip|end} of the {lower|bottom|ventral} {tail lobe|caudal lobe|lobe of the tail|lobe of the caudal fin}|{lower|bottom|ventral} {tail lobe|caudal lobe|caudal tip|caudal fin tip|tail fin tip}|$tail_fin {bottom|lower|lower tip|bottom tip}|bottom of the $tail_fin|tail {lower|bottom} tip|hypocaudal lobe}"
  - "{caudal {bottom|lower|ventral}|caudal fin ventral tip|tail ventral tip|tail bottom}"
left fluke tip:
  - tip: "left {fluke|tail fluke}"
  - "left {fluke|tail fluke|fluke lobe|tip of the flukes|corner of the flukes|lobe of the whale's tail}"

# Fins, flippers and gills
dorsal fin:
  - "{back fin|top fin|upper fin|first dorsal fin|fin on {the|its} back|fin on top|dorsal|shark fin|spiny dorsal|dorsal fins|sail|dorsalfin|d fin}"
  - middle: dorsal fin
  - "{fin on {top of|the back of} the {shark|fish|dolphin|body}|triangular fin|fin that sticks up|fin along the spine}"
front of dorsal fin:
  - "{$front_end|origin|front base|anterior base|anterior insertion} of $the $dorsal_fin"
  - "{dorsal {fin|} {front|start|origin|anterior|front base|base|leading edge|anterior insertion}|where the {dorsal|top|back} fin {begins|starts}|{anterior|front} dorsal fin {base|}|base of the dorsal fin}"
  - "{where the dorsal fin {rises from|leaves|first meets} the back|base of the first dorsal {spine|ray}|dorsal fin {base front|base anterior|anterior base|1}|predorsal point}"
rear of dorsal fin:
  - "{$rear_end|insertion|rear base|posterior base|posterior insertion} of $the $dorsal_fin"
  - "{dorsal {fin|} {rear|end|back|posterior|rear base|insertion|trailing edge|posterior insertion}|where the {dorsal|top|back} fin {ends|stops}|{posterior|rear} dorsal fin {base|}}"
  - "{rear of the back fin|base of the last dorsal ray|dorsal fin {base rear|base posterior|posterior base|2}|{rear|posterior|back} end of the dorsal fin base|where the dorsal fin rejoins the back}"
dorsal fin tip:
  - "{tip|point|$top|very tip|tallest point} of $the {$dorsal_fin|fin on the back}"
  - "$dorsal_fin {tip|top|apex|peak|point}"
left pectoral fin:
  - "left {side fin|pec fin|chest fin|pectoral|fin|lateral fin|front fin|pectoral fins|pect fin|shoulder fin|pec}"
  - "{$middle of the left $pectoral_fin|fin {behind the {gills|gill cover|head}|at the side} on the left}"
  - "{paired|front|side} fin {behind the left gill|on the left flank}"
left pectoral fin base:
  - base: left $pectoral_fin
  - "{where the left $pectoral_fin $leaves the body|left pectoral {axil|fin axil}}"
left pectoral fin tip:
  - tip: left $pectoral_fin
pelvic fin:
  - "{ventral fin|belly fin|abdominal fin|pelvic fins|front lower fin|fin {under|on} the belly|pelvic|paired belly fins|left pelvic fin|left ventral fin|ventral fins}"
  - "{{$middle|base|origin|root|insertion} of the $pelvic_fin|$pelvic_fin {base|origin|insertion|start}}"
  - "{front lower|lower front|ventral} fin {base|root|}"
pelvic fin tip:
  - tip: "{$pelvic_fin|left pelvic fin}"
anal fin:
  - "{cloacal fin|rear lower fin|rear bottom fin|anal fins|analfin|{lower|bottom} fin {near|before|in front of} the tail|fin behind the {vent|anus}|fin under the tail}"
  - "{{$middle|base|origin|root|insertion|front} of the anal fin|anal fin {base|origin|insertion|start|front}}"
  - "{cloacal|rear lower|rear bottom|lower rear} fin {base|origin}"
anal fin tip:
  - tip: "{anal fin|anal fin|fin behind the vent}"
left cephalic fin tip:
  - tip: "left {cephalic fin|cephalic lobe|head fin}"
  - "left {cephalic fin|cephalic lobe|head fin|manta horn|head lobe|cephalic horn}"
left barbel tip:
  - tip: "left {barbel|barbels|catfish whisker}"
  - "left {barbel|barbels|catfish whisker|fish whisker|maxillary barbel|chin barbel|mouth barbel}"
left gill cover:
  - "left {operculum|opercle|gill flap|gill plate|gill lid|gill slit|gill slits|gill opening|gill|gills|opercular flap|opercula|preopercle|opercular edge}"
  - "{{edge|rear edge|back edge|margin|posterior margin|$middle|end} of the left {gill cover|operculum}|{flap|plate|bony plate} {over|covering} the left gills}"
  - "left {gill covering|gill shield|gill arch|branchial cover|gill margin|opercular margin|gill edge}"
gills:
  - "{gill|branchiae|external gills|gill tuft|gill plume|feathery gills|gill filaments|branchial plume|gill region|what it breathes with under water|gill frills|middle of the gills}"
coronet:
  - "{seahorse's crown|seahorse coronet|seahorse crown|crown of the seahorse|{top|tip} of the coronet|coronet tip|bony crown|crown like spines on the head}"
blowhole:
  - "{blow hole|blowholes|spout hole|whale's nostril|dolphin's nostril|air hole|where the whale {spouts|breathes|blows}|{breathing|} {hole|opening} on top of the head}"
  - "{nostril on top of the head|breathing hole|whale's spout|spiracle of the whale}"
left flipper:
  - "left {flippers|front flipper|fore flipper|paddle|pectoral flipper|foreflipper|swimming paddle|paddle like limb}"
  - length: left $flipper
left flipper base:
  - base: left $flipper
  - "where the left flipper $leaves the body"
left flipper tip:
  - tip: left $flipper

# Wings
left wing:
  - "left {wings|wing feathers|wing coverts|remiges|ala|flight feathers|wing patch|secondaries|wing bar|pinion|forewing|front wing|elytron|elytra|wing case|wing membrane|patagium|flying limb|tegmen|wing cover}"
  - middle: "left {wing|wing|forewing}"
  - "{{what|limb|feathers|appendage} {it flies with|used for flight|that it flaps|for flying} on the left|{folded|closed|open|outstretched|spread} left wing|$plumage {on|of|covering} the left wing}"
  - "{left {feathered arm|flight limb|wing panel|wing surface|wing area|wing blade|wing vane}|{folded|tucked} wing on the left|what it flaps on the left}"
left wing base:
  - base: "left {wing|wing|forewing|front wing}"
  - "{where the left wing $leaves the {body|thorax}|left {wing hinge|tegula|wingpit|wing articulation|wing socket}|hinge of the left wing}"
left wing bend:
  - "{bend|wrist|carpal joint|elbow|angle|crook|front corner|carpus|joint|shoulder|leading edge} {of|in} $the left wing"
  - "{left {wing wrist|wing joint|wing elbow|alula|wing angle|wing carpal|wing shoulder|carpal bend|wing fold|bastard wing}|where the left wing {bends|folds}}"
left wing tip:
  - tip: "left {wing|wing|wing|forewing|front wing|elytron}"
  - "{left {primaries|primary tip|longest primary|outermost primary|primary feathers}|{tip|end} of the {longest|outermost} {feather|primary} {of|on} the left wing}"
  - "{outer|outermost|far} {edge|corner|feather} of the left wing"
left hind wing tip:
  - tip: "left {hindwing|back wing|rear wing|lower wing|second wing|posterior wing}"
  - "left {hindwing|back wing|rear wing|lower wing|second wing|posterior wing|underwing tip|hindwing tail}"
left eyespot:
  - "left {eye spot|wing eyespot|false eye|wing ocellus|eyespots|eye like spot|fake eye|wing eye spot|eye marking}"
  - "{eyespot|eye spot|false eye|eye like {marking|spot}|ocellus|round spot} on the left {wing|hindwing|forewing}"

# Limbs of animals with four or two legs
left shoulder:
  - "left {front|} {shoulder joint|shoulder blade|scapula|point of shoulder|shoulder point|acromion|deltoid|shoulders|glenohumeral joint|shldr|sho}"
  - "{shoulder of the left $foreleg|where the left arm $meets the body|top of the left arm|left {front|fore} shoulder|{point|top|middle} of the left shoulder}"
  - "{left {anterior deltoid|shoulderblade|shoulder bone|shoulder top|shoulder tip|shoulder side|scapular|mid shoulder|humeral head|scapulohumeral joint}|joint between the left {scapula|shoulder blade} and the {humerus|upper arm}|joint $above the left elbow}"
left upper arm:
  - "left {humerus|biceps|triceps|brachium|bicep|upperarm|upper foreleg|upper front leg|upper forelimb|arm upper}"
  - "{$between the left shoulder and {the|} elbow|$middle of the left {upper arm|humerus}|upper {part|half|segment} of the left {arm|$foreleg}}"
left front elbow:
  - "left {$front|$foreleg|} {elbow|elbow joint}"
  - "left {olecranon|cubital joint|point of elbow|front thigh|front thai|front upper joint|humeroradial joint|arm|elbows|elb|arm bend|olecranon tip}"
  - "{elbow|{upper|top|highest|uppermost|topmost|proximal} joint|elbow joint} {of|on|in} $the left $foreleg"
  - "{$joint {$below the left shoulder|at the top of the left {forearm|foreleg}|between the left upper arm and forearm}|where the left arm bends|{point|tip|back} of the left elbow|{elbow|middle} of the left arm}"
  - "{{upper|top|highest|topmost|proximal} {bend|hinge|angle|knob|articulation} {of|on|in} the left $foreleg|$joint $above the left {wrist|front knee|forearm|carpus}|high joint on the left forelimb|left front leg's {elbow|highest bend}|left foreleg just below the shoulder|mid joint on the left arm|left {funny bone|cubitus|arm joint}}"
left forearm:
  - "left {lower arm|radius|ulna|antebrachium|forearms|radius and ulna|arm lower}"
  - "{$middle of the left forearm|$between the left elbow and {the|} {wrist|carpus}|lower {part|half} of the left arm}"
left front wrist:
  - "left {$front|$foreleg} {wrist|carpus|wrist joint|carpal joint}"
  - "left {carpus|carpal joint|carpal|foreknee|front knee|fore knee|front ankle|wrist joint|radiocarpal joint|wrist bone|wrists|carpal bones|front knee joint|wri|foreleg knee|forelimb knee}"
  - "{wrist|knee|carpus|middle joint|carpal joint|bend} {of|on|in} $the left $foreleg"
  - "{where the left $foreleg {bends|folds|kneels}|$joint $above the left front {hoof|paw|foot|cannon}|$joint $below the left {elbow|forearm}|where the left hand $meets the {arm|forearm}|end of the left forearm}"
  - "{knee of the $hoofed's left {front leg|foreleg}|the $hoofed's left front knee}"
  - "{{middle|central|mid|halfway|lower} {joint|bend|hinge|articulation} {of|on|in} the left $foreleg|left {front leg's knee|front limb knee|foreleg hinge|fore kneecap|forward knee|front middle joint|front carpals}|joint between the left {forearm and {the|} {hand|paw|cannon}|elbow and {the|} {paw|hoof}}|wrist of the left arm}"
left front cannon:
  - "left {front cannon bone|fore cannon|metacarpus|front shin|lower foreleg|metacarpal|lower front leg|fore cannon bone|foreshank|front shank|metacarpal bone|cannon|cannon bone}"
  - "{{cannon|cannon bone|shin|lower part} of the left $foreleg|$between the left {front knee|wrist|carpus} and the {fetlock|hoof|paw}}"
left front paw:
  - "left {$front|$front|foreleg|forelimb|front leg} $foot"
  - "left {hand|hands|manus|fingers|palm|fist|fingertips|paw|hoof|f paw|fp|front fetlock|front pastern|fore fetlock|front coronet band|front claw|front toenail|paw front|paw fore|hoof front|foot front|front hand|paw f|fpaw|knuckles|mcp|paw {2|3} front {top|bot}|front paw {top|bot|tip|center}}"
  - "{paw|foot|hoof|toes|hand|fetlock} {of|on|at the end of} $the left {$foreleg|arm}"
  - "{where the left $foreleg {meets|touches|hits|rests on|stands on} the {ground|floor}|{hoof|foot|paw} {at the front|in front} on the left|{$middle|tip|bottom|sole|back} of the left {hand|front paw|front hoof|forefoot}}"
  - "left {forepaw|forefoot|forehoof|forepaws|forefeet|forepaw tip|forepaw center|forepaw pad|fore paw|front paws|front phalanges|front horseshoe|front hoof wall|front coronet|forehand|front foot pad|forefoot toes|front digit}"
  - "{end of the left arm|{foot|hoof|paw} {of the forequarter|under the shoulder} on the left|left front foot on the ground|cloven hoof on the left foreleg|{tip|center|toes} of the left {forepaw|forefoot}|what it grasps with on the left}"
  - "left {front|fore|fore toe|front toe tips|forelimb paw}"
left hip:
  - "left {back|hind|} {hip joint|hip bone|haunch|point of hip|buttock|hindquarter|trochanter|iliac crest}"
  - "{left {pelvis|ilium|ischium|hook bone|pin bone|tuber coxae|greater trochanter|acetabulum|coxofemoral joint|hind hip|back hip|rear hip|hipbone|glute}|hip of the left $hindleg|top of the left thigh|{point|top} of the left hip}"
  - "{left {hip point|hip socket|pelvic bone|side of the pelvis|hips|femoral head|hip bump}|where the left {thigh|hind leg|leg} $meets the pelvis}"
left thigh:
  - "left {femur|upper leg|ham|hind thigh|back thigh|back thai|rear thigh|quadriceps|hamstring|thighs|upper hind leg|upper back leg|thigh bone|quad}"
  - "{$middle of the left thigh|$between the left hip and {the|} {knee|stifle}|{thigh|upper part|upper half} of the left {leg|$hindleg}}"
  - "left upper {hindleg|hindlimb|rear leg|hind limb}"
left back knee:
  - "left {$back|hind leg|hindlimb|rear leg|} {knee|stifle|knee joint|stifle joint}"
  - "left {patella|kneecap|femorotibial joint|genu|knees|back elbow|hind elbow|hind upper joint|rear kneecap|kne|knee cap}"
  - "{knee|stifle|{upper|top|highest|uppermost|topmost|proximal} joint|kneecap} {of|on|in} $the left $hindleg"
  - "{$joint {$below the left {hip|thigh}|$above the left {hock|gaskin|shin}|between the left thigh and shin|of the left hind leg that points forward}|where the left leg bends|knee of the left leg|lower end of the left thigh|front of the left knee}"
  - "{{upper|top|highest|topmost|proximal} {bend|hinge|angle|knob|articulation} {of|on|in} the left $hindleg|left hind leg's {knee|highest bend}|forward {bend|pointing joint} of the left {hind|back|rear} leg|joint between the left {femur and {the|} tibia|hip and {the|} {hock|ankle}}|left {hindknee|knee bend|patellar joint}}"
left shin:
  - "left {calf|tibia|lower leg|gaskin|crus|shank|shinbone|fibula|shins|drumstick|tibiotarsus|second thigh|calf muscle|hind shin|shin bone}"
  - "{$middle of the left {shin|calf|tibia}|$between the left {knee|stifle} and {the|} {ankle|hock}|lower {part|half} of the left leg}"
left back hock:
  - "left {$back|hind leg|hindlimb|rear leg|} {hock|ankle|heel|hock joint|ankle joint}"
  - "left {tarsal joint|calcaneus|point of hock|gambrel|tarsus|tibiotarsal joint|achilles tendon|talus|hough|ankle bone|malleolus|intertarsal joint|ankles|hocks|ank|rear wrist|heel bone|tarsal bones}"
  - "{hock|ankle|heel|middle joint|tarsal joint|backward bend|heel bone} {of|on|in} $the left $hindleg"
  - "{where the left $hindleg bends backwards|$joint $above the left {hind|back|rear} {hoof|paw|foot|cannon}|$joint $below the left {stifle|knee}|joint of the left hind leg that points backward|where the left foot $meets the leg|point of the left hock|backward {knee|joint} of the left leg}"
  - "{{middle|central|mid|halfway|lower} {joint|bend|hinge|articulation} {of|on|in} the left $hindleg|left {hind leg hinge|rear leg's ankle|hind middle joint|leg joint|rear tarsus|hock point|tarsocrural joint|heel joint}|joint between the left {shin and {the|} {foot|paw|cannon}|knee and {the|} {paw|hoof|foot}}|{ankle|heel} of the left {leg|foot}}"
left back cannon:
  - "left {hind cannon bone|rear cannon|hind cannon|metatarsus|hind shank|lower hind leg|metatarsal|lower back leg|back cannon bone|rear cannon bone|metatarsal bone}"
  - "{{cannon|cannon bone|lower part} of the left $hindleg|$between the left hock and the {fetlock|hoof|paw}}"
left back paw:
  - "left {$back|$back|hind leg|hindlimb|back leg} $foot"
  - "left {pes|feet|toes|toe|talon|talons|sole|h paw|hp|hind fetlock|hind pastern|rear fetlock|hind coronet band|hind claw|back claw|paw hind|paw back|paw rear|hoof hind|foot back|paw h|hpaw|b paw|webbed foot|big toe|mtp|hind flipper|rear flipper|paw {1|4} hind {top|bot}|hind paw {top|bot|tip|center}|toe tip|foot index}"
  - "{paw|foot|hoof|toes|fetlock} {of|on|at the end of} $the left {$hindleg|leg}"
  - "{where the left {$hindleg|leg} {meets|touches|hits|rests on|stands on} the {ground|floor}|{hoof|foot|paw} {at the back|at the rear|behind} on the left|{$middle|tip|bottom|sole|toes} of the left {foot|hind paw|back hoof|hindfoot}|{end|bottom} of the left leg|foot it perches with on the left}"
  - "left {hindpaw|hindfoot|hindhoof|hindpaws|hindfeet|hindpaw tip|hindpaw center|hindpaw pad|hind paw|back paws|hind phalanges|rear horseshoe|hind hoof wall|rear coronet|hind foot pad|hindfoot toes|hind digit|bird foot|perching foot}"
  - "{{foot|hoof|paw} {of the hindquarter|under the hip} on the left|left rear foot on the ground|cloven hoof on the left hind leg|{tip|center|toes} of the left {hindpaw|hindfoot}|{claws|talons|toes} it grips with on the left}"
  - "left {hind|back|rear|hind toe tips|hindlimb paw}"
left leg:
  - "left {legs|tarsometatarsus|lower limb|standing leg|perching leg|lower extremity|limb|walking leg|leg bone}"
  - "{$middle of the left leg|{what|limb|leg} it {stands|perches|walks|hops} on at the left|{bare|thin|scaly|featherless} {part|section} of the left leg}"

# Legs of any animal, and of insects and spiders
left front leg:
  - "left {$foreleg|front legs|forelegs|leg front|prothoracic leg|first leg|T1 leg|leg 1|f leg|raptorial leg|pectoral limb}"
  - length: left $foreleg
left back leg:
  - "left {$hindleg|hind legs|back legs|leg back|leg hind|leg rear|metathoracic leg|jumping leg|T3 leg|h leg|last leg|posterior limb}"
  - length: left $hindleg
  - "left {hindleg|hindlimb|hind limb|hindlegs|back leg mid}"
left middle leg:
  - "left {$midleg|middle legs|leg middle|leg mid|center leg|second leg|leg 2|intermediate leg}"
  - "{$middle of|halfway along} the left $midleg"
left front leg base:
  - base: "left {$foreleg|$insect_foreleg}"
  - "{left {front leg|foreleg} {coxa|1|top|trochanter|thorax coxa joint}|left {front|fore|1} coxa|left {procoxa|armpit|axilla}|{coxa|top|upper end} of the left {front leg|foreleg|forelimb}}"
  - "where the left $foreleg $leaves the {body|thorax|chest|torso}"
left front leg knee:
  - "{first joint|knee|femur tibia joint|femorotibial joint|femur} of $the left $insect_foreleg"
  - "left {{front leg|foreleg} {knee|femur|2|femur tibia joint|first joint|joint 1|FTi}|{front|fore|1} {femur|femur tibia|femur tibia joint}|profemur}"
  - "knee of the $insect's left {front leg|foreleg}"
left front leg ankle:
  - "{second joint|ankle|tibia tarsus joint|tibiotarsal joint|tibia} of $the left $insect_foreleg"
  - "left {{front leg|foreleg} {ankle|tibia|3|tibia tarsus joint|second joint|joint 2|TiTa}|{front|fore|1} {tibia|tibia tarsus|tibia tarsus joint}|protibia}"
left front leg tip:
  - tip: "left {$foreleg|front leg|foreleg|prothoracic leg}"
  - "{left {front leg|foreleg} {tarsus|4|claw|pretarsus|tarsal claw}|left {front|fore|1} {tarsus|tarsal claw|tarsus tip|pretarsus}|left protarsus|{tarsus|claw|tarsal claw|bottom|lowest point|lower end} of the left {front leg|foreleg|forelimb}}"
  - "{left 1 claw|left {front|fore} {leg claw|leg foot tip}}"
left middle leg base:
  - base: left $midleg
  - "{left {middle leg|midleg} {coxa|1|top|trochanter|thorax coxa joint}|left {middle|mid|2} coxa|left mesocoxa|{coxa|top|upper end|hip} of the left $midleg}"
  - "where the left $midleg $leaves the {body|thorax}"
  - "{base|root|coxa} of the left second leg"
left middle leg knee:
  - "{first joint|knee|femur tibia joint|femorotibial joint|femur|upper joint|bend} of $the left {$midleg|second leg}"
  - "left {{middle leg|midleg} {knee|femur|2|femur tibia joint|first joint|joint 1|FTi}|{middle|mid|2} {knee|femur|femur tibia|femur tibia joint}|mesofemur}"
left middle leg ankle:
  - "{second joint|ankle|tibia tarsus joint|tibiotarsal joint|tibia|lower joint} of $the left {$midleg|second leg}"
  - "left {{middle leg|midleg} {ankle|tibia|3|tibia tarsus joint|second joint|joint 2|TiTa}|{middle|mid|2} {ankle|tibia|tibia tarsus|tibia tarsus joint}|mesotibia}"
left middle leg tip:
  - tip: left $midleg
  - "{left {middle leg|midleg} {tarsus|4|claw|pretarsus|foot}|left {middle|mid|2} {tarsus|tarsal claw|tarsus tip|pretarsus}|left {mesotarsus|middle foot|middle claw}|{tarsus|claw|tarsal claw|foot} of the left $midleg}"
  - "left 2 claw"
left back leg base:
  - base: "left {$hindleg|$insect_hindleg}"
  - "{left {back leg|hindleg} {coxa|1|top|trochanter|thorax coxa joint}|left {hind|back|rear|3} coxa|left metacoxa|{coxa|top|upper end} of the left {back leg|hind leg|rear leg}}"
  - "where the left $hindleg $leaves the {body|thorax|belly|torso}"
left back leg knee:
  - "{first joint|knee|femur tibia joint|femur} of $the left $insect_hindleg"
  - "left {{back leg|hindleg} {knee|femur|2|femur tibia joint|first joint|joint 1|FTi}|{hind|back|3} {femur|femur tibia|femur tibia joint}|metafemur}"
  - "knee of the $insect's left {back leg|hind leg}"
left back leg ankle:
  - "{second joint|ankle|tibia tarsus joint|tibia} of $the left $insect_hindleg"
  - "left {{back leg|hindleg} {ankle|tibia|3|tibia tarsus joint|second joint|joint 2|TiTa}|{hind|back|3} {tibia|tibia tarsus|tibia tarsus joint}|metatibia}"
left back leg tip:
  - tip: "left {$hindleg|hind leg|back leg|metathoracic leg}"
  - "{left {back leg|hindleg} {tarsus|4|claw|pretarsus|tarsal claw}|left {hind|back|3} {tarsus|tarsal claw|tarsus tip|pretarsus}|{tarsus|claw|tarsal claw|bottom|lowest point|lower end} of the left {back leg|hind leg|rear leg}}"
  - "left 3 claw"
left first leg tip:
  - tip: "{left {first leg|1st leg|first walking leg|leg 1|leg I|first pereiopod}|first left leg}"
  - "{left {first walking leg|1 tip|leg one tip|first pereopod}|{foot|tarsus|claw} of the left first leg}"
left second leg tip:
  - tip: "{left {second leg|2nd leg|second walking leg|leg 2|leg II|second pereiopod}|second left leg}"
  - "{left {second walking leg|2 tip|leg two tip|second pereopod}|{foot|tarsus|claw} of the left second leg}"
left third leg tip:
  - tip: "{left {third leg|3rd leg|third walking leg|leg 3|leg III|third pereiopod}|third left leg}"
  - "{left {third leg|third walking leg|3 tip|leg three tip|third pereopod|leg 3}|{foot|tarsus|claw} of the left third leg}"
left fourth leg tip:
  - tip: "{left {fourth leg|4th leg|fourth walking leg|leg 4|leg IV|fourth pereiopod}|fourth left leg}"
  - "{left {fourth leg|fourth walking leg|4 tip|leg four tip|fourth pereopod|leg 4}|{foot|tarsus|claw} of the left fourth leg}"
left pollen basket:
  - "left {corbicula|pollen sac|pollen load|pollen pellet|scopa|pollen baskets|corbiculae|pollen ball|pollen pouch}"
  - "{pollen|ball of pollen|pollen basket|where pollen is carried} on the left {hind|back|} leg"

# Bodies of insects, spiders and crustaceans
thorax:
  - "{mesosoma|scutum|pronotum|mesothorax|cephalothorax|prosoma|scutellum|notum|mesonotum|thoracic segment|alitrunk|thor|thx|metathorax|thoracic region|thoraces}"
  - "{{$middle|top|back} of $the {thorax|cephalothorax}|thorax {center|centre|middle|mid|top}|{middle|second} body {segment|section}|{segment|section|body part} {that bears|with} the {wings|legs}|$between the head and the abdomen}"
  - "{$insect's {chest|midsection|middle section}|middle {part|section|segment} of the $insect's body|upper body of the $insect}"
front of thorax:
  - "$front_end of $the {thorax|pronotum|mesosoma}"
  - "{thorax {front|anterior|start}|{anterior|front} thorax|prothorax|pronotal collar|where the thorax begins}"
waist:
  - "{petiole|abdomen base|abdomen start|wasp waist|pedicel|thorax abdomen junction|thorax end|abdomen front|anterior abdomen|postpetiole|waistline|narrow waist|propodeum}"
  - "{{end|rear|rear end|posterior end} of the thorax|{$base|front|front end} of the {abdomen|gaster}|where the {thorax $meets the abdomen|abdomen {$meets the thorax|begins}}}"
  - "{$junction|constriction|narrow part|narrowing} {of|between} {the|} thorax and {the|} abdomen"
abdomen:
  - "{gaster|metasoma|opisthosoma|pleon|abdomen 1|abdominal segments|abd|abdominal region|abdominal area|hind body|rear body segment|abdomens|abdo|tergites}"
  - length: "{abdomen|abdomen|gaster}"
  - "{$insect's {rear section|hind section|belly}|{rear|last|hind} {section|part} of the $insect's body}"
abdomen tip:
  - tip: "{abdomen|abdomen|gaster|metasoma|opisthosoma}"
  - "{{rear|back|rear end|posterior end|back end} of the abdomen|abdomen {2|rear|posterior}|abdominal {tip|apex|end}|ovipositor|pygidium|last abdominal segment|terminalia|posterior tip|posterior abdomen|abd tip|rear end of the $insect}"
  - "{{rearmost|hindmost|last} {point|segment|part} of the {abdomen|$insect|insect's body}|tail end of the $insect|{tip|end} of the $insect's {body|rear}}"
stinger:
  - "{sting|stingers|aculeus|venom barb|tail barb|stinging tip|bee sting|scorpion's sting|tail stinger|barb|venomous spine|what it stings with}"
  - tip: "{sting|stinger}"
  - "{{poison|venom|venomous} {tip|spike|needle|sting|stinger} {|of the tail|at the end of the tail}|scorpion's telson}"
left antenna:
  - "left {feeler|antennae|antennule|feelers|flagellum|antennal flagellum|antennas|antennal shaft|arista}"
  - length: "left {antenna|feeler}"
  - "{what it feels with|sensory {feeler|stalk|appendage} on the head} on the left"
left antenna base:
  - base: left $antenna
  - "{left {scape|antennal socket|antenna socket|antennal scape|torulus}|where the left {antenna|feeler} $leaves the head|{bottom|socket|scape} of the left {antenna|feeler}}"
left antenna tip:
  - tip: left $antenna
  - "{left {antennal club|antenna club}|{top|club|last segment} of the left {antenna|feeler}}"
left mandible tip:
  - tip: "left {mandible|mandible|mandibles|insect jaw}"
  - "{left {mandible|mandibles|jaw|jaw tip|biting jaw|mouth pincer}|tip of the left jaw}"
proboscis tip:
  - tip: "{proboscis|proboscis|feeding tube}"
  - "{proboscis|labellum|haustellum|feeding tube|sucking tube|stylet|sucking mouthpart|coiled tongue|what it {sips|drinks} nectar with}"
left cercus tip:
  - tip: "left {cercus|cerci|tail filament}"
  - "left {cercus|cerci|tail filament|tail bristle|caudal filament|anal cercus|abdominal appendage|tail prong}"
left pedipalp tip:
  - tip: "left {pedipalp|palp|pedipalps|palpus}"
  - "left {pedipalp|palp|pedipalps|palps|palpus|palpal bulb|palpal tarsus}"
left spinneret tip:
  - tip: "left {spinneret|spinnerets}"
  - "{left {spinneret|spinnerets|silk spinner|silk organ|spinning organ|silk spigot}|where the silk comes out on the left}"
left claw base:
  - base: left $pincer
  - "{left {claw|pincer|chela} {joint|hinge|wrist}|{wrist|hinge|joint} of the left {claw|pincer}|where the left {claw|pincer} $meets the arm}"
left claw tip:
  - tip: "left {claw|chela|cheliped|big claw|crab claw}"
  - "left {claw|chela|cheliped|big claw|chelae|dactyl|crusher claw|claws|movable finger of the claw}"
left pincer tip:
  - tip: "left {pincer|pincers|nipper|pincher|forceps}"
  - "left {pincer|pincers|nipper|pincher|forceps|pinchers}"
rostrum tip:
  - tip: rostrum
  - "{rostrum|rostral spine|{prawn's|shrimp's} {rostrum|beak|spike}|{spike|spine} {between|in front of} the eyes|rostral spike}"
left edge of carapace:
  - "left {edge|side|margin|rim|border|corner|lateral spine|widest point} of $the $shell"
  - "{left $shell {edge|side|margin|rim|}|left lateral {spine|edge of the carapace}|{lateral|side} edge of the $shell on the left}"
rear edge of carapace:
  - "$rear_end of $the carapace"
  - "{carapace {end|rear|back|rear edge|posterior|posterior margin}|posterior carapace {margin|edge|}|where the carapace {ends|meets the abdomen}}"

# Shells and soft bodies
front of shell:
  - "{$front_end|front rim|front margin} of $the $shell"
  - "{$shell {front|anterior|start|front edge}|nuchal scute|{anterior|front} $shell {edge|}|{edge|rim} of the shell {above|behind} the {neck|head}}"
rear of shell:
  - "{$rear_end|rear rim|rear margin} of $the {shell|shell|turtle's carapace}"
  - "{shell {rear|back|posterior|end|rear edge}|supracaudal scute|pygal scute|{posterior|rear} shell {edge|}|{edge|rim} of the shell {above|over|near} the tail}"
top of shell:
  - "{top|highest point|dome|summit|peak|uppermost part|crown|very top|upper surface} of $the $shell"
  - "$shell {top|dome|peak}"
  - "{apex of the carapace|apex of the {turtle's|tortoise's} shell|{highest|topmost} {part|scute} of the shell}"
center of shell:
  - middle: $shell
  - "{shell|carapace|shells|turtle shell|snail shell|tortoise shell|vertebral scute|house on its back|hard shell}"
shell apex:
  - "{apex|tip|point|spire|pointed end|pointy end} of $the {shell|spiral|spiral shell|snail's shell}"
  - "{shell {tip|spire|point}|spire|protoconch|spire tip|{center|centre} of the {spiral|whorl}|umbo|innermost whorl}"
left tentacle tip:
  - tip: "left {tentacle|tentacle|tentacles|rhinophore|eye tentacle}"
  - "left {tentacle|tentacles|rhinophore|ommatophore|upper tentacle|feeding tentacle}"
arm tip:
  - tip: "{arm|starfish arm|octopus arm|sea star's arm|starfish's ray}"
  - "{starfish arm|octopus arm|tip of {an|one} arm}"
mantle tip:
  - tip: "{mantle|mantle|squid's mantle|octopus's mantle}"
  - "{{rear|top|rear end|posterior end} of the {mantle|squid's body}|squid mantle|octopus mantle|posterior mantle}"
top of bell:
  - "{$top|tip|center|crown|dome} of $the {bell|jellyfish's bell|jellyfish's umbrella|jellyfish|medusa}"
  - "{bell {top|apex|center}|jellyfish {bell|dome|umbrella}|exumbrella|aboral pole|bell of the jellyfish}"
