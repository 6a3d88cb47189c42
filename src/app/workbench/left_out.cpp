// `argand view` in a build that has no workbench.
#include "app/workbench/left_out.hpp"

#include "app/cli/commands.hpp"
#include "app/workbench/worker_main.hpp"
#include "argand/base/error.hpp"

namespace argand::app {

Status view_command(const ViewOptions&) {
    throw Error("argand view: Argand was built without the workbench; " ARGAND_WORKBENCH_REMEDY ", and build it again");
}

int workbench::worker_main() { return static_cast<int>(Status::bad_input); }

}  // namespace argand::app
