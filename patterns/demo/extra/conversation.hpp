// What Zeta and each of the three pilots have to say, before the fight and after it.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

const Character zeta{.name = "Zeta",
                     .portrait = {SpriteName("demo/zeta/calm"), {120, 160}},
                     .sprite = {SpriteName("demo/zeta"), {72, 72}},
                     .color = colors::violet,
                     .expressions = {{"glad", {SpriteName("demo/zeta/glad"), {120, 160}}},
                                     {"stern", {SpriteName("demo/zeta/stern"), {120, 160}}},
                                     {"startled", {SpriteName("demo/zeta/startled"), {120, 160}}}}};

// The pilot, with an expression. A ship from outside the demo has none.
inline Character looking(Context ctx, const std::string& expression) {
    return hero(ctx).expressions.empty() ? hero(ctx) : hero(ctx)[expression];
}

inline Task meeting(Context ctx) {
    co_await say(ctx, zeta, "Fly far enough in any direction, and you come to me. Few do it on purpose.");
    if (hero(ctx).name == "Rho") {
        co_await say(ctx, looking(ctx, "glad"), "I picked a direction and held the throttle down.");
        co_await say(ctx, zeta["startled"], "For an infinite distance?");
        co_await say(ctx, looking(ctx, "stern"), "It's a fast ship. You have some stars of ours.");
    } else if (hero(ctx).name == "Theta") {
        co_await say(ctx, looking(ctx, "startled"), "Oh! I was only going round in wider and wider circles.");
        co_await say(ctx, zeta["glad"], "That works too. It merely takes for ever.");
        co_await say(ctx, looking(ctx, "glad"), "Then may I take our stars home, while I'm here?");
    } else {
        co_await say(ctx, hero(ctx), "I counted the stars when Julia let them go. Some never came home.");
        co_await say(ctx, zeta["glad"], "You counted! Nobody ever checks the remainder.");
        co_await say(ctx, looking(ctx, "stern"), "I do. Hand them over.");
    }
    co_await say(ctx, zeta["stern"], "What escapes to infinity is mine. If you say otherwise, prove it.");
    co_await say(ctx, zeta["glad"], "In six steps, please. And show your working.");
}

inline Task parting(Context ctx) {
    co_await say(ctx, zeta["startled"], "Not one gap in the argument... though you found every gap in mine.");
    if (hero(ctx).name == "Rho")
        co_await say(ctx, looking(ctx, "glad"), "Shortest proof there is: a straight line. Which way is home?");
    else if (hero(ctx).name == "Theta")
        co_await say(ctx, looking(ctx, "glad"), "I knew that you'd come round. Now, which way is home?");
    else
        co_await say(ctx, looking(ctx, "glad"), "That makes the count come out. Which way is home?");
    co_await say(ctx, zeta["glad"], "From here? Every way. Take your stars, and do visit again.");
}
