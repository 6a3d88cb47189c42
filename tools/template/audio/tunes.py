"""The template's music."""
from arranger import Section, Tune
from instruments import bell, flute, koto, shamisen

# A lullaby in D, on five notes.
TITLE = Tune(80, reverberation=2.0, intro=Section(
    'D Asus,A', 'a5/2 d6 e6 f#6/6 e6/2 d6 | e6/6 d6/2 a5/8 |', bell, plucks='0.2.3.4.5.......', decibels=-4,
), loop=[Section(
    'Gmaj7 A F#m7 Bm',
    'b4/4 d5/2 e5 f#5/6 a5/2 | e5/6 d5/2 e5/4 a4 | a4/4 e5/2 f#5 a5/6 b5/2 | f#5/12 d5/2 f#5 |',
    flute, plucks='0.2.3.4.5.4.3.2.', bass='0...............', decibels=-1.5,
), Section(
    'Em7 F#m7 G,A D',
    'b5/6 a5/2 b5/4 d6 | a5/6 f#5/2 e5/4 f#5/2 a5 | b4/4 d5 e5/6 f#5/1 e5 | d5/12 -/4 |',
    flute, (bell, 12), plucks='0.2.3.4.3.2.1.2.', bass='0.......0.......',
)])

# A summer dance in G, with a lilt: the koto calls, and the flute answers.
RIVER = Tune(132, swing=0.4, intro=Section(
    'C D', 'e6/2 d6 b5 a5 g5 e5 g5/4 | a5/4 d5/2 e5 d5/4 - |', flute, bass='0.......0.......', decibels=-2,
    drums=dict(taiko='9-------9------- 9---9---7-7-9---', rim='----9-7-----9-7-'),
), loop=[Section(
    'G Em C D G Em Am7,D G',
    'd5/2 e5 g5/4 g5/2 a5 b5/4 | a5/2 g5 e5/4 g5/6 -/2 | e5/2 g5 a5/4 g5/2 e5 d5 e5 | d5/6 b4/2 a4/4 - |'
    ' d5/2 e5 g5/4 g5/2 a5 b5/4 | d6/2 b5 a5 g5 e5/6 g5/2 | a5/4 g5/2 e5 d5/4 e5/2 a5 | g5/8 -/4 g5/2 a5 |',
    koto, (bell, 0), plucks='--2.--3.--2.--1.', bass='0..-2.--0..-2.3-', decibels=-1,
    drums=dict(taiko='9-----6-9------- 9-------7-6-9---', rim='----9-------9-6-'),
), Section(
    'Cmaj7 D Bm7 Em Am7 Bm7 C Dsus,D',
    'b5/6 d6/2 e6/8 | d6/6 b5/2 a5/8 | b5/4 d6/2 b5 a5/4 f#5/2 a5 | g5/4 a5/2 b5 e5/8 |'
    ' e5/4 g5/2 a5 c6/4 b5/2 a5 | b5/4 d6 d6/2 e6 d6 b5 | g5/4 e6 d6/2 b5 a5 g5 | a5/12 -/4 |',
    flute, plucks='0.2.3.4.3.2.3.2.', bass='0.....0.2...3...',
    drums=dict(taiko='9-----6-9-------' * 7 + '9---9---7-7-9-9-', shime='----9-------9---', kane='9---6-7-9---6-7-'),
)])

# A flight in B minor, in long strides over running strings.
SKY = Tune(150, reverberation=1.6, intro=Section(
    'G A', 'b5/2 d6 f#6 d6 b5 d6 f#6 d6 | c#6 e6 a6 e6 c#6 a5 e5/4 |', bell, bass='0...............', decibels=-3,
    drums=dict(shime='---------------- 3-3-4-4-5-6-7799'),
), loop=[Section(
    'Bm G A D Em7 Bm G A',
    'f#5/6 b5 a5/4 | b5/6 d6 b5/4 | a5/6 e5 a5/4 | f#5/12 d5/2 f#5 |'
    ' e5/6 g5 b5/4 | f#5/6 d5 b4/4 | d5/4 e5/2 f#5 g5/4 b5 | a5/8 -/2 e5 f#5 a5 |',
    bell, (koto, -12), plucks='0.2.3.0.2.3.4.2.', bass='0.....0.....0.2.', decibels=-1.5,
    drums=dict(taiko='9-----7-----7---', shime='--------9-------' * 7 + '--------9-6-7-9-'),
), Section(
    'G A F#m7 Bm Em7 F#m7 Gmaj7 F#sus,F#',
    'b5/6 c#6/2 d6/4 b5 | c#6/6 d6/2 e6/4 a5 | e6/6 c#6 a5/4 | d6/4 c#6/2 d6 b5/8 |'
    ' g5/6 a5/2 b5/4 d6 | c#6/6 a5/2 c#6/4 e6 | f#6/6 e6/2 d6/4 b5 | b5/8 a#5/6 -/2 |',
    flute, (flute, -12), plucks='0.2.3.4.5.4.3.2.', bass='0.0.3.0.0.0.3.0.',
    drums=dict(taiko='9-----7-9-------', shime='----9-------9---' * 7 + '----9---6-6-7799', kane='--9---9---9---9-'),
)])

# A duel in D minor: a shamisen's taunt, and then the flute over the top.
BOSS = Tune(168, reverberation=1.0, intro=Section(
    'Dm Bb,A', 'd5/3 d5 d5/2 -/4 a4/2 d5 | f5/3 f5 f5/2 e5 c#5 a4 c#5 |', shamisen, (shamisen, -12),
    bass='0..0..0.-------- 0..0..0.0.0.0.0.', drums=dict(taiko='9--9--9--------- 9--9--9-6-7-8-9-'), decibels=-1,
), loop=[Section(
    'Dm C Bb A Dm C Bb,A Dm',
    'd5/2 d5 a5 d5 bb5/3 a5 f5/2 | e5/2 e5 g5 e5 a5/3 g5 e5/2 | f5/2 f5 bb5 f5 d6/3 bb5 f5/2 | a5/4 bb5/2 a5 e5/4 - |'
    ' d5/2 d5 a5 d5 bb5/3 a5 f5/2 | e5/2 e5 g5 e5 c6/3 g5 e5/2 | f5/2 e5 d5 bb4 a4/4 c#5/2 e5 | d5/6 -/2 d5 e5 f5 a5 |',
    shamisen, (koto, -12), bass='0.0.3.0.0..3..0.', decibels=-0.5,
    drums=dict(taiko='9-----7-9--7--7-', shime='----9-------9---' * 7 + '----9---6-7-8899'),
), Section(
    'Bb C Dm F Gm Dm Eb A',
    'd6/6 c6/2 bb5/4 f5 | g5/6 c6 e6/4 | f6/6 e6/2 d6/4 a5 | c6/12 a5/2 c6 |'
    ' d6/6 bb5 g5/4 | a5/6 f5 d6/4 | eb6/6 d6/2 bb5/4 g5 | a5/4 c#6 e6/6 -/2 |',
    flute, (shamisen, -12), plucks='0.2.3.2.4.2.3.2.', bass='0.3.0.3.0.3.0.3.',
    drums=dict(taiko='9---7---9---7---' * 7 + '9--9--9-7-7-9-9-', shime='----9-------9--5', kane='--9---9---9---9-'),
)])

TUNES = dict(title=TITLE, river=RIVER, sky=SKY, boss=BOSS)
