# The named skeletons, in the format of users' own files. kinds.yaml says which species gets which by default. Any
# other species gets the one that has the body plan of its looks under `plans`.

quadruped:
  keypoints:
    [nose, left eye, right eye, left ear base, right ear base, throat, withers, tail base,
     left front elbow, left front wrist, left front paw, right front elbow, right front wrist, right front paw,
     left back knee, left back hock, left back paw, right back knee, right back hock, right back paw,
     left ear tip, right ear tip, middle of back, middle of tail, tail tip]
  plans: [mammal, reptile or amphibian]
  lines:
    - [left ear tip, left ear base, left eye, nose, right eye, right ear base, right ear tip]
    - [nose, throat, withers, middle of back, tail base, middle of tail, tail tip]
    - [withers, left front elbow, left front wrist, left front paw]
    - [withers, right front elbow, right front wrist, right front paw]
    - [tail base, left back knee, left back hock, left back paw]
    - [tail base, right back knee, right back hock, right back paw]

rodent:
  keypoints:
    [nose, left ear, right ear, neck, body center, tail base, middle of tail,
     left front paw, right front paw, left back paw, right back paw, tail tip]
  lines:
    - [left ear, nose, right ear]
    - [nose, neck, body center, tail base, middle of tail, tail tip]
    - [left front paw, neck, right front paw]
    - [left back paw, tail base, right back paw]

primate:
  keypoints:
    [nose, left eye, right eye, left ear base, right ear base, top of head, throat, withers, middle of back, tail base,
     middle of tail, tail tip, left shoulder, left elbow, left wrist, left hand, right shoulder, right elbow,
     right wrist, right hand, left hip, left knee, left ankle, left foot, right hip, right knee, right ankle, right foot]
  plans: [primate]
  lines:
    - [left ear base, left eye, nose, right eye, right ear base]
    - [nose, throat]
    - [top of head, withers, middle of back, tail base, middle of tail, tail tip]
    - [throat, left shoulder, left elbow, left wrist, left hand]
    - [throat, right shoulder, right elbow, right wrist, right hand]
    - [tail base, left hip, left knee, left ankle, left foot]
    - [tail base, right hip, right knee, right ankle, right foot]

turtle:
  keypoints:
    [nose, left eye, right eye, neck, front of shell, top of shell, rear of shell, tail tip,
     left front paw, right front paw, left back paw, right back paw]
  plans: [turtle]
  lines:
    - [left eye, nose, right eye]
    - [nose, neck, front of shell, top of shell, rear of shell, tail tip]
    - [left front paw, front of shell, right front paw]
    - [left back paw, rear of shell, right back paw]

bat:
  keypoints:
    [nose, left ear tip, right ear tip, chest, belly, left wing bend, left wing tip, right wing bend, right wing tip,
     left foot, right foot, tail tip]
  plans: [bat]
  lines:
    - [left ear tip, nose, right ear tip]
    - [nose, chest, belly, tail tip]
    - [left wing tip, left wing bend, chest, right wing bend, right wing tip]
    - [left foot, belly, right foot]

bird:
  keypoints:
    [beak, forehead, crown, nape, left eye, right eye, throat, breast, belly, back, left wing, right wing,
     left leg, right leg, tail, beak tip, left wing tip, right wing tip, left foot, right foot, tail base, tail tip]
  plans: [bird]
  lines:
    - [beak tip, beak, forehead, crown, nape, back, tail base, tail, tail tip]
    - [beak, throat, breast, belly, tail base]
    - [left eye, forehead, right eye]
    - [left wing tip, left wing, back, right wing, right wing tip]
    - [left foot, left leg, belly, right leg, right foot]

human:
  keypoints:
    [top of head, neck, left shoulder, left elbow, left wrist, right shoulder, right elbow, right wrist,
     left hip, left knee, left ankle, right hip, right knee, right ankle]
  plans: [human]
  lines:
    - [top of head, neck]
    - [left wrist, left elbow, left shoulder, neck, right shoulder, right elbow, right wrist]
    - [left shoulder, left hip, left knee, left ankle]
    - [right shoulder, right hip, right knee, right ankle]
    - [left hip, right hip]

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
     left back leg base, left back leg tip, right back leg base, right back leg tip,
     head, thorax, left antenna tip, right antenna tip]
  plans: [insect]
  lines:
    - [front of head, head, neck, thorax, waist, abdomen tip]
    - [left antenna tip, head, right antenna tip]
    - [left wing tip, thorax, right wing tip]
    - [left front leg tip, left front leg base, right front leg base, right front leg tip]
    - [left middle leg tip, left middle leg base, right middle leg base, right middle leg tip]
    - [left back leg tip, left back leg base, right back leg base, right back leg tip]

arachnid:
  keypoints:
    [front of head, thorax, abdomen, abdomen tip, left first leg tip, left second leg tip, left third leg tip,
     left fourth leg tip, right first leg tip, right second leg tip, right third leg tip, right fourth leg tip]
  plans: [arachnid]
  lines:
    - [front of head, thorax, abdomen, abdomen tip]
    - [left first leg tip, thorax, right first leg tip]
    - [left second leg tip, thorax, right second leg tip]
    - [left third leg tip, thorax, right third leg tip]
    - [left fourth leg tip, thorax, right fourth leg tip]

crustacean:
  keypoints:
    [front of head, left eye, right eye, thorax, abdomen, abdomen tip, left antenna tip, right antenna tip,
     left claw base, left claw tip, right claw base, right claw tip]
  plans: [crustacean]
  lines:
    - [front of head, thorax, abdomen, abdomen tip]
    - [left antenna tip, left eye, front of head, right eye, right antenna tip]
    - [left claw tip, left claw base, thorax, right claw base, right claw tip]

fish:
  keypoints:
    [mouth, eye, front of dorsal fin, rear of dorsal fin, pelvic fin, anal fin, tail base,
     dorsal fin tip, body center, upper tail tip, tail tip, lower tail tip]
  plans: [fish]
  lines:
    - [mouth, eye, front of dorsal fin, dorsal fin tip, rear of dorsal fin, tail base, anal fin, pelvic fin, mouth]
    - [eye, body center, tail base, upper tail tip, tail tip, lower tail tip, tail base]

whale:
  keypoints:
    [nose, left eye, right eye, front of dorsal fin, dorsal fin tip, rear of dorsal fin, belly, left flipper base,
     left flipper tip, right flipper base, right flipper tip, tail base, left fluke tip, right fluke tip]
  plans: [whale]
  lines:
    - [left eye, nose, right eye]
    - [nose, front of dorsal fin, dorsal fin tip, rear of dorsal fin, tail base, belly, nose]
    - [left flipper tip, left flipper base, belly, right flipper base, right flipper tip]
    - [left fluke tip, tail base, right fluke tip]

midline:
  keypoints: [nose, head, body center, tail base, middle of tail, tail tip]
  plans: [legless]
  lines:
    - [nose, head, body center, tail base, middle of tail, tail tip]

invertebrate:
  keypoints: [body center, head, left eye, right eye, mantle tip, top of bell, left tentacle tip, right tentacle tip]
  plans: [other]
  lines:
    - [mantle tip, body center, head]
    - [top of bell, body center]
    - [left tentacle tip, left eye, head, right eye, right tentacle tip]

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
