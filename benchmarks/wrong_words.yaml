# Words that should score low, written by a language model and kept out of training.

# By body plan, parts of other animals that none of the evaluation's species has.
another animal's parts:
  mammal: [left wing tip, its beak, dorsal fin tip, blowhole, tail feathers, right feeler, gill slit, the stinger]
  primate: [left wing tip, its beak, dorsal fin tip, blowhole, trunk tip, right horn tip, left antler, udder]
  bird: [trunk tip, blowhole, left antler tip, dorsal fin, right antenna tip, udder, left tusk, left ear tip]
  reptile or amphibian: [trunk tip, blowhole, left wing tip, right antler, its beak, left antenna, udder, left ear tip]
  fish: [trunk tip, left front paw, right ear tip, left antler, its beak, left antenna tip, left back knee, mane]
  insect: [trunk tip, blowhole, left ear tip, dorsal fin, its beak, udder, right gill cover, mane]
  crustacean: [trunk tip, blowhole, left ear tip, dorsal fin, its beak, udder, left wing tip, mane]

no body part: [teapot spout, left rear tyre, the horizon, corner of the cage, fence post, tip of the pencil, water bowl,
  a patch of grass, top of the tree, price tag, its shadow, base of the statue, right mirror, running wheel axle, patience,
  front of the bus]
nonsense: [blorf, xq zzt, left snarfle, wug tip, jkloip, florp of the glim, "7341", base of the quandle, kpt 12 b, zzzz]

# Each with the name that it means. It may get that point, or else score low.
other languages:
  Schweifende: tail tip
  vasen silmä: left eye
  Nasenspitze: nose
  prawe oko: right eye
  ponta da cauda: tail tip
  zampa anteriore sinistra: left front paw
  pua ya mnyama: nose
  höger öra: right ear base
  mijloc de coadă: middle of tail
  ліве око: left eye
  cái mũi: nose
  しっぽの先: tail tip
