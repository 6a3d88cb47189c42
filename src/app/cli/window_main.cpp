#include "app/cli/program.hpp"
#include "app/play/recover.hpp"
#include "app/workbench/worker_main.hpp"
#include "player/window/hints.hpp"

namespace argand::app {
namespace {

struct Draw {
    Status operator()(const PlayOptions& options) const { return play_command(options); }
    Status operator()(const ReplayOptions& options) const { return watch_command(options); }
    Status operator()(const ViewOptions& options) const { return view_command(options); }
    Status operator()(const RenderOptions& options) const { return render_command(options); }
    Status operator()(const ProfileOptions& options) const { return profile_command(options); }
};

}  // namespace
}  // namespace argand::app

int main(int count, char** arguments) {
    using namespace argand::app;
    if (count == 2 && arguments[1] == workbench::worker_argument) return workbench::worker_main();
    set_desktop_hints();
    if (count == 3 && arguments[1] == recover_argument) return recover_main(arguments[2]);
    return run_program(count, arguments, [](const WindowCommand& command) { return std::visit(Draw{}, command); });
}
