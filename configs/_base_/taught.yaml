# Written by tools/list_parts.py. `parts` lists, by body plan, the names with at least ten examples.
taught:
  names: [abdomen, abdomen tip, anal fin, anal fin tip, antenna, antenna base, antenna tip, antler, antler base,
    antler tip, arm tip, back cannon, back hock, back knee, back leg, back leg ankle, back leg base, back leg knee,
    back leg tip, back of head, back paw, barbel tip, base of neck, beak, beak base, beak tip, beard tip, belly,
    between the eyes, blowhole, body center, bridge of nose, casque tip, center of shell, cephalic fin tip, cercus
      tip, cheek, chest, chin, claw base, claw tip, collar, comb, corner of mouth, coronet, crest tip, dewlap, dorsal
      fin, dorsal fin tip, ear, ear base, ear tag, ear tip, ear tuft, eardrum, edge of carapace, eye, eyebrow, eyespot,
    fang, first leg tip, flank, flipper, flipper base, flipper tip, fluke tip, forearm, forehead, fourth leg tip,
    front cannon, front elbow, front leg, front leg ankle, front leg base, front leg knee, front leg tip, front
      of dorsal fin, front of head, front of shell, front of tail, front of thorax, front paw, front wrist, gill
      cover, gills, head, hind wing tip, hip, hood, horn, horn base, horn tip, inner base of ear, inner base of
      left ear, inner base of right ear, inner corner of eye, inner corner of left eye, inner corner of right eye,
    inner end of eyebrow, inner end of left eyebrow, inner end of right eyebrow, left antenna, left antenna base,
    left antenna tip, left antler, left antler base, left antler tip, left back cannon, left back hock, left back
      knee, left back leg, left back leg ankle, left back leg base, left back leg knee, left back leg tip, left
      back paw, left barbel tip, left cephalic fin tip, left cercus tip, left cheek, left claw base, left claw tip,
    left corner of mouth, left ear, left ear base, left ear tag, left ear tip, left ear tuft, left eardrum, left
      edge of carapace, left eye, left eyebrow, left eyespot, left fang, left first leg tip, left flank, left flipper,
    left flipper base, left flipper tip, left fluke tip, left forearm, left fourth leg tip, left front cannon, left
      front elbow, left front leg, left front leg ankle, left front leg base, left front leg knee, left front leg
      tip, left front paw, left front wrist, left gill cover, left hind wing tip, left hip, left horn, left horn
      base, left horn tip, left leg, left mandible tip, left middle leg, left middle leg ankle, left middle leg
      base, left middle leg knee, left middle leg tip, left nostril, left pectoral fin, left pectoral fin base,
    left pectoral fin tip, left pedipalp tip, left pincer tip, left pollen basket, left second leg tip, left shin,
    left shoulder, left side of head, left spinneret tip, left tentacle tip, left thigh, left third leg tip, left
      tusk tip, left upper arm, left whisker tip, left wing, left wing base, left wing bend, left wing tip, leg,
    lower back, lower jaw, lower lip, lower tail tip, mandible tip, mane, mantle tip, middle leg, middle leg ankle,
    middle leg base, middle leg knee, middle leg tip, middle of back, middle of tail, middle of trunk, mouth, nape,
    neck, nose, nose horn base, nose horn tip, nostril, outer base of ear, outer base of left ear, outer base of
      right ear, outer corner of eye, outer corner of left eye, outer corner of right eye, outer end of eyebrow,
    outer end of left eyebrow, outer end of right eyebrow, pectoral fin, pectoral fin base, pectoral fin tip, pedipalp
      tip, pelvic fin, pelvic fin tip, pelvis, pincer tip, pollen basket, pouch, proboscis tip, rattle, rear edge
      of carapace, rear of dorsal fin, rear of shell, rear of tail, right antenna, right antenna base, right antenna
      tip, right antler, right antler base, right antler tip, right back cannon, right back hock, right back knee,
    right back leg, right back leg ankle, right back leg base, right back leg knee, right back leg tip, right back
      paw, right barbel tip, right cephalic fin tip, right cercus tip, right cheek, right claw base, right claw
      tip, right corner of mouth, right ear, right ear base, right ear tag, right ear tip, right ear tuft, right
      eardrum, right edge of carapace, right eye, right eyebrow, right eyespot, right fang, right first leg tip,
    right flank, right flipper, right flipper base, right flipper tip, right fluke tip, right forearm, right fourth
      leg tip, right front cannon, right front elbow, right front leg, right front leg ankle, right front leg base,
    right front leg knee, right front leg tip, right front paw, right front wrist, right gill cover, right hind
      wing tip, right hip, right horn, right horn base, right horn tip, right leg, right mandible tip, right middle
      leg, right middle leg ankle, right middle leg base, right middle leg knee, right middle leg tip, right nostril,
    right pectoral fin, right pectoral fin base, right pectoral fin tip, right pedipalp tip, right pincer tip, right
      pollen basket, right second leg tip, right shin, right shoulder, right side of head, right spinneret tip,
    right tentacle tip, right thigh, right third leg tip, right tusk tip, right upper arm, right whisker tip, right
      wing, right wing base, right wing bend, right wing tip, rostrum tip, rump, second horn tip, second leg tip,
    shell apex, shin, shoulder, side of head, spinneret tip, stinger, tail, tail base, tail fin, tail fork, tail
      tip, tentacle tip, thigh, third leg tip, thorax, throat, throat pouch, tongue tip, top of bell, top of head,
    top of hump, top of shell, trunk base, trunk tip, tusk tip, udder, upper arm, upper back, upper lip, upper tail
      tip, vent, waist, wattle, whisker tip, wing, wing base, wing bend, wing tip, withers]
  parts:
    arachnid: [abdomen, abdomen tip, body center, front of head, head, left back leg tip, left claw base, left claw
        tip, left first leg tip, left fourth leg tip, left front leg tip, left pedipalp tip, left second leg tip,
      left third leg tip, right back leg tip, right claw base, right claw tip, right first leg tip, right fourth
        leg tip, right front leg tip, right pedipalp tip, right second leg tip, right third leg tip, stinger, thorax]
    bat: [belly, body center, chest, head, left back hock, left back paw, left ear, left ear base, left ear tip,
      left eye, left wing bend, nose, right back hock, right back paw, right ear, right ear base, right ear tip,
      right eye, right wing bend, throat, top of head]
    bird: [back of head, base of neck, beak, beak base, beak tip, beard tip, belly, between the eyes, body center,
      chest, comb, crest tip, forehead, head, left back hock, left back paw, left corner of mouth, left ear tuft,
      left eye, left leg, left wing, left wing bend, left wing tip, middle of back, middle of tail, mouth, nape,
      neck, right back hock, right back paw, right corner of mouth, right ear tuft, right eye, right leg, right
        wing, right wing bend, right wing tip, rump, tail, tail base, tail tip, throat, top of head, wattle]
    crustacean: [abdomen, abdomen tip, between the eyes, body center, front of head, head, left antenna tip, left
        back leg tip, left claw base, left claw tip, left edge of carapace, left eye, left first leg tip, left fourth
        leg tip, left front leg tip, left pincer tip, left second leg tip, left third leg tip, rear edge of carapace,
      right antenna tip, right back leg tip, right claw base, right claw tip, right edge of carapace, right eye,
      right first leg tip, right fourth leg tip, right front leg tip, right pincer tip, right second leg tip, right
        third leg tip, rostrum tip, tail tip, thorax]
    fish: [anal fin, anal fin tip, belly, between the eyes, body center, coronet, dorsal fin, dorsal fin tip, eye,
      forehead, front of dorsal fin, front of head, front of tail, gills, head, left corner of mouth, left eye,
      left gill cover, left nostril, left pectoral fin, left pectoral fin base, left pectoral fin tip, lower tail
        tip, middle of tail, mouth, nose, pelvic fin, pelvic fin tip, rear of dorsal fin, rear of tail, right corner
        of mouth, right eye, right gill cover, right nostril, right pectoral fin, right pectoral fin base, right
        pectoral fin tip, tail, tail base, tail fin, tail fork, tail tip, upper tail tip]
    human: [belly, between the eyes, body center, bridge of nose, chest, chin, head, inner corner of left eye, inner
        corner of right eye, inner end of left eyebrow, inner end of right eyebrow, left back hock, left back knee,
      left back paw, left cheek, left corner of mouth, left eye, left eyebrow, left forearm, left front elbow, left
        front paw, left front wrist, left hip, left leg, left shin, left shoulder, left thigh, left upper arm, lower
        lip, mouth, neck, nose, outer corner of left eye, outer corner of right eye, outer end of left eyebrow,
      outer end of right eyebrow, pelvis, right back hock, right back knee, right back paw, right cheek, right corner
        of mouth, right eye, right eyebrow, right forearm, right front elbow, right front paw, right front wrist,
      right hip, right leg, right shin, right shoulder, right thigh, right upper arm, top of head, upper lip]
    insect: [abdomen, abdomen tip, between the eyes, body center, front of head, head, left antenna, left antenna
        base, left antenna tip, left back leg, left back leg ankle, left back leg base, left back leg knee, left
        back leg tip, left eye, left eyespot, left first leg tip, left front leg, left front leg ankle, left front
        leg base, left front leg knee, left front leg tip, left hind wing tip, left mandible tip, left middle leg,
      left middle leg ankle, left middle leg base, left middle leg knee, left middle leg tip, left second leg tip,
      left side of head, left third leg tip, left wing, left wing base, left wing tip, neck, proboscis tip, right
        antenna, right antenna base, right antenna tip, right back leg, right back leg ankle, right back leg base,
      right back leg knee, right back leg tip, right eye, right eyespot, right first leg tip, right front leg, right
        front leg ankle, right front leg base, right front leg knee, right front leg tip, right hind wing tip, right
        mandible tip, right middle leg, right middle leg ankle, right middle leg base, right middle leg knee, right
        middle leg tip, right second leg tip, right side of head, right third leg tip, right wing, right wing base,
      right wing tip, tail, tail tip, thorax, waist]
    legless: [between the eyes, body center, front of head, head, hood, left corner of mouth, left eye, left nostril,
      left tentacle tip, neck, nose, right corner of mouth, right eye, right nostril, right tentacle tip, tail,
      tail tip, tongue tip]
    mammal: [abdomen, back of head, base of neck, beard tip, belly, between the eyes, body center, bridge of nose,
      chest, chin, collar, ear tag, forehead, front of head, front of tail, head, inner base of left ear, inner
        base of right ear, left antler, left antler base, left antler tip, left back cannon, left back hock, left
        back knee, left back leg, left back leg ankle, left back leg base, left back leg knee, left back leg tip,
      left back paw, left cheek, left corner of mouth, left ear, left ear base, left ear tip, left eye, left flank,
      left forearm, left front cannon, left front elbow, left front leg, left front leg base, left front leg knee,
      left front leg tip, left front paw, left front wrist, left hip, left horn, left horn base, left horn tip,
      left nostril, left shin, left shoulder, left thigh, left tusk tip, left upper arm, left whisker tip, lower
        back, lower jaw, mane, middle of back, middle of tail, middle of trunk, mouth, nape, neck, nose, nose horn
        base, nose horn tip, outer base of left ear, outer base of right ear, pelvis, rear of tail, right antler,
      right antler base, right antler tip, right back cannon, right back hock, right back knee, right back leg,
      right back leg ankle, right back leg base, right back leg knee, right back leg tip, right back paw, right
        cheek, right corner of mouth, right ear, right ear base, right ear tip, right eye, right flank, right forearm,
      right front cannon, right front elbow, right front leg, right front leg base, right front leg knee, right
        front leg tip, right front paw, right front wrist, right hip, right horn, right horn base, right horn tip,
      right nostril, right shin, right shoulder, right thigh, right tusk tip, right upper arm, right whisker tip,
      rump, tail, tail base, tail tip, throat, tongue tip, top of head, top of hump, trunk base, trunk tip, upper
        back, withers]
    other: [body center, head, left eye, left tentacle tip, mantle tip, right eye, right tentacle tip, top of bell]
    primate: [abdomen, back of head, base of neck, beard tip, belly, between the eyes, body center, bridge of nose,
      chest, chin, forehead, front of head, front of tail, head, left back cannon, left back hock, left back knee,
      left back leg, left back leg ankle, left back leg base, left back leg knee, left back leg tip, left back paw,
      left cheek, left corner of mouth, left ear, left ear base, left ear tip, left eye, left flank, left forearm,
      left front cannon, left front elbow, left front leg, left front leg base, left front leg knee, left front
        leg tip, left front paw, left front wrist, left hip, left nostril, left shin, left shoulder, left thigh,
      left upper arm, lower back, lower jaw, middle of back, middle of tail, mouth, nape, nose, rear of tail, right
        back cannon, right back hock, right back knee, right back leg, right back leg ankle, right back leg base,
      right back leg knee, right back leg tip, right back paw, right cheek, right corner of mouth, right ear, right
        ear base, right ear tip, right eye, right flank, right forearm, right front cannon, right front elbow, right
        front leg, right front leg base, right front leg knee, right front leg tip, right front paw, right front
        wrist, right hip, right nostril, right shin, right shoulder, right thigh, right upper arm, rump, tail, tail
        base, tail tip, throat, top of head, upper back, withers]
    reptile or amphibian: [abdomen, belly, between the eyes, body center, bridge of nose, chest, chin, front of
        head, front of tail, head, left back hock, left back knee, left back leg, left back leg ankle, left back
        leg base, left back leg knee, left back leg tip, left back paw, left corner of mouth, left eardrum, left
        eye, left flank, left forearm, left front elbow, left front leg, left front leg base, left front leg knee,
      left front leg tip, left front paw, left front wrist, left hip, left nostril, left shin, left shoulder, left
        thigh, left upper arm, lower back, lower jaw, middle of back, middle of tail, mouth, neck, nose, pelvis,
      rear of tail, right back hock, right back knee, right back leg, right back leg ankle, right back leg base,
      right back leg knee, right back leg tip, right back paw, right corner of mouth, right eardrum, right eye,
      right flank, right forearm, right front elbow, right front leg, right front leg base, right front leg knee,
      right front leg tip, right front paw, right front wrist, right hip, right nostril, right shin, right shoulder,
      right thigh, right upper arm, tail, tail base, tail tip, throat, top of head, upper back, vent, withers]
    turtle: [belly, between the eyes, body center, center of shell, chin, front of shell, head, left back hock,
      left back knee, left back leg, left back paw, left corner of mouth, left eye, left flipper, left flipper tip,
      left front elbow, left front leg, left front paw, left front wrist, mouth, neck, nose, rear of shell, right
        back hock, right back knee, right back leg, right back paw, right corner of mouth, right eye, right flipper,
      right flipper tip, right front elbow, right front leg, right front paw, right front wrist, throat, top of
        head, top of shell]
    whale: [belly, body center, dorsal fin, dorsal fin tip, forehead, front of dorsal fin, front of head, head,
      left corner of mouth, left eye, left flipper, left flipper base, left flipper tip, left fluke tip, left pectoral
        fin, left pectoral fin base, left pectoral fin tip, mouth, nose, rear of dorsal fin, right corner of mouth,
      right eye, right flipper, right flipper base, right flipper tip, right fluke tip, right pectoral fin, right
        pectoral fin base, right pectoral fin tip, tail, tail base, tail fin, tail fork, tail tip]
  synonyms: {back: middle of back, breast: chest, crown: top of head, front of abdomen: waist, left ankle: left
      back hock, left back leg first joint: left back leg knee, left back leg second joint: left back leg ankle,
    left elbow: left front elbow, left foot: left back paw, left front leg first joint: left front leg knee, left front leg second joint: left
      front leg ankle, left hand: left front paw, left knee: left back knee, left middle leg first joint: left middle
      leg knee, left middle leg second joint: left middle leg ankle, left wrist: left front wrist, lower spine: lower
      back, middle of abdomen: abdomen, middle of neck: neck, middle of spine: middle of back, nose tip: nose, right ankle: right
      back hock, right back leg first joint: right back leg knee, right back leg second joint: right back leg ankle,
    right elbow: right front elbow, right foot: right back paw, right front leg first joint: right front leg knee,
    right front leg second joint: right front leg ankle, right hand: right front paw, right knee: right back knee,
    right middle leg first joint: right middle leg knee, right middle leg second joint: right middle leg ankle,
    right wrist: right front wrist, snout: nose, upper spine: upper back}
