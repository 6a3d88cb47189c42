#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <charconv>
#include <cstring>

#include "app/cli/commands.hpp"
#include "app/cli/selection.hpp"
#include "app/cli/setup.hpp"

namespace argand::app {
namespace {

// The shortest text that reads back to the same number, which has at most 24 characters, and then `next`.
char* put(char* at, auto number, char next) {
    at = std::to_chars(at, at + 24, number).ptr;
    *at = next;
    return at + 1;
}

// Turning numbers into text is nearly all of the work, and most bullets keep their velocity from frame to frame.
// So a row's end is kept until the next frame.
class CsvWriter {
public:
    void write_lasers(const World& world) {
        for (const LaserState& laser : world.lasers().all())
            for (std::size_t node = 0; node < laser.nodes.size(); ++node) add_row(world.frame(), laser, node);
        flush();
    }

    void write_bullets(const World& world) {
        std::swap(ends_, last_ends_);
        ends_.clear();
        next_last_ = 0;
        world.bullets().for_each(
            [&](const Record& record, cmplx pos, cmplx vel) { add_row(world.frame(), record.id, pos, vel); });
        flush();
    }

private:
    static constexpr std::size_t longest_row = 256;

    struct RowEnd {
        std::uint64_t id;
        std::array<std::uint64_t, 2> velocity_bits;
        std::array<char, 55> text;
        std::uint8_t size;
    };

    void add_row(int frame, std::uint64_t id, cmplx pos, cmplx vel) {
        if (buffer_.size() - used_ < longest_row) flush();
        char* at = put(put(&buffer_[used_], frame, ','), id, ',');
        at = put(put(at, pos.real(), ','), pos.imag(), ',');
        const RowEnd& end = ends_.emplace_back(end_of_row(id, vel));
        std::memcpy(at, end.text.data(), end.text.size());
        used_ = static_cast<std::size_t>(at - buffer_.data()) + end.size;
    }

    void add_row(int frame, const LaserState& laser, std::size_t index) {
        if (buffer_.size() - used_ < longest_row) flush();
        const LaserNode& node = laser.nodes[index];
        char* at = fmt::format_to(&buffer_[used_], "{},{},{},{},", frame, laser.id, name_of(laser.phase), index);
        at = put(put(put(at, node.pos.real(), ','), node.pos.imag(), ','), 2 * node.half_width, '\n');
        used_ = static_cast<std::size_t>(at - buffer_.data());
    }

    RowEnd end_of_row(std::uint64_t id, cmplx vel) {
        RowEnd end{id, {std::bit_cast<std::uint64_t>(vel.real()), std::bit_cast<std::uint64_t>(vel.imag())}};
        while (next_last_ < last_ends_.size() && last_ends_[next_last_].id < id) ++next_last_;
        const bool is_kept = next_last_ < last_ends_.size() && last_ends_[next_last_].id == id;
        if (is_kept && last_ends_[next_last_].velocity_bits == end.velocity_bits) return last_ends_[next_last_];
        const char* stop = put(put(end.text.data(), vel.real(), ','), vel.imag(), '\n');
        end.size = static_cast<std::uint8_t>(stop - end.text.data());
        return end;
    }

    void flush() {
        if (std::fwrite(buffer_.data(), 1, used_, stdout) != used_)
            throw Error(fmt::format("cannot write the output: {}", std::strerror(errno)));
        used_ = 0;
    }

    std::vector<char> buffer_ = std::vector<char>(1 << 18);
    std::size_t used_ = 0;
    std::vector<RowEnd> ends_;
    std::vector<RowEnd> last_ends_;
    std::size_t next_last_ = 0;
};

int last_traced_frame(const TraceOptions& options) {
    if (options.at.empty()) return options.world.last_frame();
    const int last = std::ranges::max(options.at);
    if (last <= options.world.frames.value_or(last)) return last;
    throw Error(fmt::format("--at {}: it must be from 0 to the last frame, {}", last, *options.world.frames));
}

}  // namespace

Status trace_command(const TraceOptions& options) {
    const int last = last_traced_frame(options);
    std::vector<int> wanted = options.at;
    std::ranges::sort(wanted);
    const Selection selection = load_selection(options.pattern, options.world);
    require_known_params(selection.loaded, selection.setup, std::max(last, options.world.last_frame()));
    World world(selection.loaded.pattern, selection.setup);
    std::fputs(options.lasers ? "frame,id,phase,node,x,y,width\n" : "frame,id,x,y,vx,vy\n", stdout);
    for (CsvWriter csv;; world.step()) {
        if (wanted.empty() || std::ranges::binary_search(wanted, world.frame()))
            options.lasers ? csv.write_lasers(world) : csv.write_bullets(world);
        std::fflush(stdout);  // If the pattern crashes, the rows so far are whole.
        if (world.frame() == last) return Status::good;
    }
}

}  // namespace argand::app
