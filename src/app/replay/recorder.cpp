#include "app/replay/recorder.hpp"

#include <fmt/format.h>

#include "app/loader/archive.hpp"

namespace argand::app {

std::optional<std::string> Recorder::keep(Replay& replay) const try {
    if (!snapshot) return std::nullopt;
    Snapshot whole = *snapshot;
    whole.data = data.files();
    keep_for_new(replay, whole);
    return std::nullopt;
} catch (const std::runtime_error& failure) {
    return fmt::format(
        "The sources of {} cannot be kept, so the replay will need --pattern and its files unchanged: {}",
        snapshot->file().filename().string(), failure.what());
}

}  // namespace argand::app
