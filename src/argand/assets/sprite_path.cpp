#include "argand/assets/sprite_path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numbers>
#include <string_view>

#include "argand/base/error.hpp"

namespace argand::art {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

class PathReader {
public:
    explicit PathReader(std::string_view data) : data_(data), rest_(data) {}

    /// The next command, or 0 at the end. Further numbers repeat the last command, or draw lines after a move.
    char command() {
        skip_spaces();
        if (rest_.empty()) return 0;
        if (last_ == 0 && rest_.front() != 'M') expected("M");
        if (rest_.front() < 'A' && last_ != 'Z') return last_ == 'M' ? 'L' : last_;
        if (rest_.find_first_of("MLHVQZ") != 0) expected("M, L, H, V, Q or Z");
        last_ = rest_.front();
        rest_.remove_prefix(1);
        return last_;
    }

    double number() {
        skip_spaces();
        double value = 0;
        const auto [end, failure] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (failure != std::errc{} || !std::isfinite(value)) expected("a number");
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    cmplx point() { return {number(), number()}; }

private:
    [[noreturn]] void expected(const char* what) const {
        throw Error(
            fmt::format("the path \"{}\" needs {} at character {}", data_, what, data_.size() - rest_.size() + 1));
    }

    void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,\n"), rest_.size())); }

    std::string_view data_;
    std::string_view rest_;
    char last_ = 0;
};

void add_curve(std::vector<cmplx>& line, PathReader& reader) {
    const cmplx from = line.back();
    const cmplx control = reader.point();
    const cmplx to = reader.point();
    const int pieces = 4 + static_cast<int>(3 * std::sqrt(std::abs(from - 2.0 * control + to)));
    for (int i = 1; i <= pieces; ++i) {
        const double t = static_cast<double>(i) / pieces;
        line.push_back((1 - t) * (1 - t) * from + 2 * t * (1 - t) * control + t * t * to);
    }
}

template <class Corner>
Path closed(int corners, Corner corner) {
    if (corners < 2) throw Error(fmt::format("a shape needs at least 2 corners, not {}", corners));
    Path path;
    auto& line = path.lines.emplace_back();
    for (int i = 0; i <= corners; ++i) line.push_back(corner(i, std::polar(1.0, full_turn * (i % corners) / corners)));
    return path;
}

template <class Map>
Path mapped(Path path, Map map) {
    for (auto& line : path.lines) std::transform(line.begin(), line.end(), line.begin(), map);
    return path;
}

Path joined(Path path, const Path& more) {
    path.lines.insert(path.lines.end(), more.lines.begin(), more.lines.end());
    return path;
}

}  // namespace

Path::Path(const char* data) {
    PathReader reader(data);
    while (const char command = reader.command()) {
        auto& line = command == 'M' ? lines.emplace_back() : lines.back();
        switch (command) {
            case 'H': line.emplace_back(reader.number(), line.back().imag()); break;
            case 'V': line.emplace_back(line.back().real(), reader.number()); break;
            case 'Q': add_curve(line, reader); break;
            case 'Z': line.push_back(line.front()); break;
            default: line.push_back(reader.point());
        }
    }
}

Path ellipse(double half_length, double half_width, cmplx centre) {
    const int corners = 16 + 4 * static_cast<int>(3 * std::sqrt(std::max(half_length, half_width)));
    return closed(corners,
                  [&](int, cmplx way) { return centre + cmplx{half_length * way.real(), half_width * way.imag()}; });
}

Path circle(double radius, cmplx centre) { return ellipse(radius, radius, centre); }

Path star(int tips, double outer, double inner) {
    return closed(2 * tips, [&](int i, cmplx way) { return way * (i % 2 == 0 ? outer : inner); });
}

Path polygon(int corners, double radius) {
    return closed(corners, [&](int, cmplx way) { return way * radius; });
}

Path rounded_box(double half_length, double half_width, double radius) {
    return closed(32, [&](int, cmplx way) {
        way *= std::polar(1.0, full_turn / 64);
        return radius * way +
               cmplx{std::copysign(half_length - radius, way.real()), std::copysign(half_width - radius, way.imag())};
    });
}

Path placed(Path path, cmplx offset, double factor, double degrees) {
    const cmplx by = std::polar(factor, degrees * full_turn / 360);
    return mapped(std::move(path), [&](cmplx corner) { return corner * by + offset; });
}

Path flanks(const Path& path) {
    return joined(path, mapped(path, [](cmplx corner) { return std::conj(corner); }));
}

Path sides(const Path& path) {
    return joined(path, mapped(path, [](cmplx corner) { return -std::conj(corner); }));
}

Path around(int count, const Path& path) {
    Path all;
    for (int i = 0; i < count; ++i) all = joined(std::move(all), placed(path, 0, 1, 360.0 * i / count));
    return all;
}

}  // namespace argand::art
