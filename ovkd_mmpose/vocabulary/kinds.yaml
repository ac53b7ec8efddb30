# The kinds of animal that the finder tells apart. Each has a body plan, and lists the words that name its species
# under the skeleton that they get by default. A hyphen joins the words of one name.

hoofed mammal:
  plan: mammal
  quadruped: >
    addax alpaca antelope argali babirusa bison blesbok boar bos buffalo bull calf calves camel caribou cattle chamois
    chinkara chital cow deer donkey eland elk equus ewe foal gazelle gemsbok gerenuk giraffe gnu goat guanaco hartebeest
    heifer hippo hippopotamus horse ibex impala klipspringer lamb lechwe llama mare moose mule nyala okapi ovis ox
    peccary pig piglet pony pronghorn ram reindeer rhino rhinoceros sheep springbok stallion tapir vicuna warthog
    wildebeest yak zebra
dog:
  plan: mammal
  quadruped: >
    basenji beagle bloodhound borzoi briard bulldog canis chihuahua collie coonhound corgi coyote dachshund dalmatian
    deerhound dhole dingo doberman dog fox foxhound great-dane greyhound hound husky jackal keeshond komondor kuvasz
    labrador leonberger malinois maltese mastiff papillon pekingese pinscher pointer pomeranian poodle pug puppy
    retriever ridgeback rottweiler saluki samoyed schipperke schnauzer setter sheepdog shepherd spaniel terrier vizsla
    whippet wolf wolves
cat:
  plan: mammal
  quadruped: >
    bobcat caracal cat cheetah cougar felis jaguar kitten leopard lion lioness lynx margay ocelot panther panthera puma
    tiger wildcat
bear:
  plan: mammal
  quadruped: bear giant-panda
rodent:
  plan: mammal
  rodent: rodent dormouse gerbil guinea-pig hamster mice mouse mus rat rattus shrew vole
  quadruped: beaver capybara chinchilla chipmunk groundhog marmot porcupine prairie-dog squirrel
rabbit:
  plan: mammal
  quadruped: hare jackrabbit rabbit
elephant:
  plan: mammal
  quadruped: elephant
seal:
  plan: mammal
  quadruped: sea-lion seal walrus
other mammal:
  plan: mammal
  quadruped: >
    aardvark anteater armadillo badger civet ferret glider hedgehog hyena kangaroo koala koala-bear mammal marten meerkat
    mink mole mongoose opossum otter panda platypus possum quadruped raccoon skunk sloth stoat tamandua wallaby weasel
    wolverine wombat
primate:
  plan: primate
  primate: >
    alouatta ape baboon bonobo capuchin chimpanzee colobus gibbon gorilla indri langur lemur macaque marmoset monkey
    orangutan primate siamang uakari
human:
  plan: human
  human: >
    human adult athlete baby boy child children dancer girl infant man men people person sapiens toddler woman women
bat:
  plan: bat
  bat: bat flying-fox pipistrelle
bird:
  plan: bird
  bird: >
    bird albatross auklet avocet bittern blackbird bluebird booby budgerigar bunting buzzard canary cardinal cassowary
    catbird chaffinch chick chickadee chicken cockatoo condor coot cormorant corvus cowbird crane crow cuckoo curlew
    dove drake duck duckling eagle egret emu falcon finch flamingo flycatcher fowl gallus gannet geese godwit
    goldfinch goose grackle grebe grosbeak grouse guillemot gull harrier hawk hen heron hoopoe hornbill hummingbird
    ibis jay kestrel kingbird kingfisher kite kiwi lapwing lark loon macaw magpie mallard mockingbird nightingale
    nightjar nuthatch oriole osprey ostrich owl oystercatcher parakeet parrot partridge parus peacock pelican penguin
    petrel pheasant pigeon pipit plover puffin quail raven rhea robin rook rooster sandpiper seagull shrike snipe
    songbird sparrow starling stork swallow swan swift tanager teal tern thrush tit toucan turkey vireo vulture
    wagtail warbler waxwing woodpecker wren
reptile or amphibian:
  plan: reptile or amphibian
  quadruped: >
    agama alligator amphibian anole axolotl bullfrog caiman chameleon crocodile dragon frog gecko iguana lizard newt
    salamander skink toad treefrog xenopus
turtle:
  plan: turtle
  turtle: terrapin tortoise turtle
fish:
  plan: fish
  fish: >
    fish anchovy angelfish barracuda bass betta bream carp catfish cichlid clownfish cod danio flounder goby goldfish
    grouper guppy halibut herring killifish koi lionfish mackerel marlin medaka minnow perch pike piranha pufferfish ray
    salmon sardine sea-horse seahorse shark snapper stickleback stingray sturgeon sunfish swordfish tetra tilapia trout
    tuna wrasse zebrafish
whale:
  plan: whale
  whale: beluga dolphin narwhal orca porpoise whale
legless:
  plan: legless
  midline: >
    adder boa caterpillar centipede cobra earthworm eel elegans larva larvae millipede nematode python rattlesnake slug
    snake tadpole viper worm
insect:
  plan: insect
  insect: >
    insect ant aphid apis bee beetle bug bumblebee butterfly cicada cockroach cricket damselfly dragonfly drosophila
    earwig firefly flies fly gnat grasshopper honeybee hornet hoverfly katydid lacewing ladybird ladybug locust mantis
    mayfly midge mosquito moth termite wasp weevil
arachnid:
  plan: arachnid
  arachnid: arachnid harvestman mite scorpion spider tarantula tick
crustacean:
  plan: crustacean
  crustacean: crab crayfish crustacean krill lobster prawn shrimp woodlouse
other:
  plan: other
  invertebrate: cuttlefish jellyfish nautilus octopus sea-star snail squid starfish urchin
