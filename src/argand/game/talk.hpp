#pragma once

#include <span>

#include "argand/world/context.hpp"

namespace argand::game {

using TalkScripts = std::span<Task (*const)(Context)>;

/// Runs each script to its end, as one conversation.
Task play_talks(Context ctx, TalkScripts scripts, Site site);

}  // namespace argand::game
