// The demo's Extra stage: the road to infinity, and the keeper of all that has escaped there.
#include <argand/game.hpp>

#include "extra/branch_cut.hpp"
#include "extra/conversation.hpp"
#include "extra/critical_line.hpp"
#include "extra/lines_of_force.hpp"
#include "extra/point_at_infinity.hpp"
#include "extra/prime_moat.hpp"
#include "extra/waves.hpp"
#include "extra/zenos_arrows.hpp"

Task extra(Context ctx) {
    Stage stage(ctx, {.heading = "Extra Stage",
                      .title = "Beyond the Plane",
                      .background = Background("demo/sphere"),
                      .music = MusicName("demo/beyond")});
    stage.waves("Conjugate Pairs", conjugate_pairs);
    stage.waves("Harmonic Series", harmonic_series);
    stage.waves("Poles and Zeros", poles_and_zeros);
    stage.waves("Residues", residues);
    stage.waves("Asymptotes", asymptotes);
    stage.waves("Divergence", divergence);
    stage.talk(meeting);
    stage.boss({.color = colors::violet,
                .music = MusicName("demo/zeta"),
                .who = zeta,
                .background = BackdropName("demo/zeta")},
               {{.spell = "Pole Sign \"Lines of Force\"", .attack = lines_of_force, .health = 5800, .seconds = 45},
                {.spell = "Sheet Sign \"Branch Cut\"", .attack = branch_cut, .health = 5600, .seconds = 45},
                {.spell = "Paradox \"Zeno's Arrows\"",
                 .attack = zenos_arrows,
                 .health = 6000,
                 .seconds = 45,
                 .drops = {.power = 8, .points = 12, .bombs = 1},
                 .portrait = zeta["glad"].portrait},
                {.spell = "Gauss Sign \"Prime Moat\"", .attack = prime_moat, .health = 5800, .seconds = 45},
                {.spell = "Hypothesis \"The Critical Line\"",
                 .attack = critical_line,
                 .health = 6200,
                 .seconds = 45,
                 .drops = {.power = 8, .points = 16, .lives = 1},
                 .portrait = zeta["stern"].portrait},
                {.spell = "Last Word \"The Point at Infinity\"",
                 .attack = point_at_infinity,
                 .health = 7800,
                 .seconds = 55,
                 .drops = {.points = 40},
                 .portrait = zeta["stern"].portrait}});
    stage.talk(parting);
    co_await stage.play();
}

ARGAND_PATTERN(extra);
