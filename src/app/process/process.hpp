#pragma once

#include <functional>

#include "app/process/descriptor.hpp"
#include "argand/platform/process.hpp"

namespace argand::app {

int fork_for(const std::function<void()>& job);
int wait_for_exit(int child);

}  // namespace argand::app
