#include "app/cli/progress.hpp"

#include <fmt/format.h>

#include "argand/platform/terminal.hpp"

namespace argand::app {

Progress::Progress(std::string label, int total)
    : label_(std::move(label)), total_(total), on_terminal_(stderr_is_terminal()) {}

Progress::~Progress() {
    if (percent_shown_ >= 0) std::fputs("\r\x1b[K", stderr);
}

void Progress::advance() {
    constexpr int width = 30;
    const int percent = static_cast<int>(100LL * ++done_ / total_);
    if (!on_terminal_ || percent == percent_shown_) return;
    percent_shown_ = percent;
    const std::string bar(static_cast<std::size_t>(percent * width / 100), '#');
    fmt::print(stderr, "\r{} [{:.<{}}] {:3}%", label_, bar, width, percent);
}

}  // namespace argand::app
