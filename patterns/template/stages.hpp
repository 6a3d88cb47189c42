// The stages, for game.cpp. To add one, copy river.cpp, and name its task here and there.
#pragma once

#include <argand/game.hpp>
using namespace argand;

Task river(Context ctx);
Task sky(Context ctx);
Task ending(Context ctx);
