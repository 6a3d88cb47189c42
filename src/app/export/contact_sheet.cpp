#include "app/export/contact_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "app/cli/progress.hpp"
#include "argand/base/error.hpp"

namespace argand::app {
namespace {

constexpr int gap = 2;
constexpr double max_sheet_pixels = 1 << 28;
constexpr render::Rgba gap_color{58, 62, 92};

render::Image empty_sheet(render::Extent cell, int columns, int rows) {
    const double width = (cell.width + double{gap}) * columns - gap;
    const double height = (cell.height + double{gap}) * rows - gap;
    if (width * height > max_sheet_pixels)
        throw Error(fmt::format("the sheet would be {} x {} pixels, and the limit is {} in all; lower --scale", width,
                                height, max_sheet_pixels));
    render::Image sheet = render::blank_image({static_cast<int>(width), static_cast<int>(height)});
    std::fill(sheet.pixels.begin(), sheet.pixels.end(), gap_color);
    return sheet;
}

void paste(render::Image& sheet, render::Image picture, int column, int row) {
    const auto [width, height] = picture.size;
    for (int y = 0; y < height; ++y)
        std::copy_n(&picture.at(0, y), width, &sheet.at(column * (width + gap), row * (height + gap) + y));
}

// A little wider than tall: for the default field 4 in a row, 3 x 2 or 4 x 3.
int default_columns(int count, cmplx field) {
    const double row_length =
        count * (field.real() * field_size.imag()) / (field.imag() * field_size.real());  // In cells of its shape.
    const int rows = row_length <= 4 ? 1 : std::min(count, static_cast<int>(std::sqrt(row_length * 0.8)));
    return (count + rows - 1) / rows;
}

}  // namespace

render::Image contact_sheet(Camera& camera, const std::vector<int>& frames, std::optional<int> columns) {
    const int count = static_cast<int>(frames.size());
    const int across = std::min(count, columns.value_or(default_columns(count, camera.field())));
    render::Image sheet = empty_sheet(camera.size(), across, (count + across - 1) / across);
    Progress progress("drawing", count);
    // Earliest first, since each step back would run the footage again.
    std::multimap<int, int> cells;
    for (int cell = 0; const int frame : frames) cells.emplace(frame, cell++);
    for (const auto& [frame, cell] : cells) {
        paste(sheet, camera.shoot(frame, std::to_string(frame)), cell % across, cell / across);
        progress.advance();
    }
    return sheet;
}

}  // namespace argand::app
