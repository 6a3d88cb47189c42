#pragma once

#include "app/cli/options.hpp"

// One function for each command. Bad input is a thrown Error, which the program prints before it ends with status 2.
namespace argand::app {

enum class Status { good = 0, failed = 1, bad_input = 2 };

// These run without SDL or OpenGL.
Status list_command();
Status run_command(const RunOptions& options);
Status trace_command(const TraceOptions& options);
Status new_command(const NewOptions& options);
Status new_game_command(const std::string& name);
Status test_command(const TestOptions& options);
Status check_command(const CheckOptions& options);
Status verify_command(const ReplayOptions& options);

// These draw, and are linked into argand-window only.
Status play_command(const PlayOptions& options);
Status watch_command(const ReplayOptions& options);
Status view_command(const ViewOptions& options);
Status render_command(const RenderOptions& options);
Status profile_command(const ProfileOptions& options);

}  // namespace argand::app
