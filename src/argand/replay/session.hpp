#pragma once

// Sessions and replays, with the shmup's rules as the default. This is the one header of its folder that knows game/.

#include "argand/game/session.hpp"
#include "argand/replay/basic_session.hpp"
