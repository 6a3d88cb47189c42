#include "argand/render/raster/distance.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace argand::render {
namespace {

std::vector<float> crossings(const Path& path, double y) {
    std::vector<float> found;
    for (const auto& line : path.lines)
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Point from = line[i - 1];
            const Point edge = line[i] - from;
            if ((from.imag() <= y) != (line[i].imag() <= y))
                found.push_back(static_cast<float>(from.real() + edge.real() * (y - from.imag()) / edge.imag()));
        }
    std::sort(found.begin(), found.end());
    return found;
}

}  // namespace

Rect bounds_of(const Path& path) {
    if (path.lines.empty()) return {};
    Point min = path.lines.front().front();
    Point max = min;
    for (const auto& line : path.lines)
        for (const Point corner : line) {
            min = {std::min(min.real(), corner.real()), std::min(min.imag(), corner.imag())};
            max = {std::max(max.real(), corner.real()), std::max(max.imag(), corner.imag())};
        }
    return {min.real(), min.imag(), (max - min).real(), (max - min).imag()};
}

Distances::Distances(const Grid& grid, const Path& path, float reach) : grid_(grid), reach_(reach) {
    const Rect bounds = bounds_of(path);
    first_ = texel(to_vec(bounds.corner()) - reach);
    end_ = texel(to_vec(bounds.corner()) + glm::vec2(bounds.width, bounds.height) + reach);
    values_.assign(index(first_.x, end_.y), reach * reach);
    for (const auto& line : path.lines)
        for (std::size_t i = 1; i < line.size(); ++i) add_edge(to_vec(line[i - 1]), to_vec(line[i]));
    for (float& value : values_) value = std::sqrt(value);
}

// The first texel whose middle lies at or past `place`.
glm::ivec2 Distances::texel(glm::vec2 place) const {
    const glm::ivec2 unbounded = glm::ceil((place - grid_.corner) * grid_.density - 0.5F);
    return glm::clamp(unbounded, {0, 0}, {grid_.size.width, grid_.size.height});
}

// Keeps squared distances. An edge visits only the texels within its own reach, so long paths stay cheap.
void Distances::add_edge(glm::vec2 from, glm::vec2 to) {
    const glm::ivec2 first = glm::max(first_, texel(glm::min(from, to) - reach_));
    const glm::ivec2 end = glm::min(end_, texel(glm::max(from, to) + reach_));
    const glm::vec2 edge = to - from;
    const glm::vec2 share = edge / std::max(glm::dot(edge, edge), 1e-9F);
    const float pitch = 1 / grid_.density;
    for (int y = first.y; y < end.y; ++y) {
        const glm::vec2 start = grid_.place(first.x, y) - from;
        float* row = values_.data() + index(first.x, y);
        for (int i = 0; i < end.x - first.x; ++i) {
            const glm::vec2 offset{start.x + static_cast<float>(i) * pitch, start.y};
            const glm::vec2 gap = offset - edge * glm::clamp(glm::dot(offset, share), 0.0F, 1.0F);
            row[i] = std::min(row[i], glm::dot(gap, gap));
        }
    }
}

void Distances::mark_inside(const Path& path) {
    for (int y = first_.y; y < end_.y; ++y) {
        const std::vector<float> edges = crossings(path, grid_.place(0, y).y);
        for (std::size_t i = 1; i < edges.size(); i += 2)
            for (int x = texel({edges[i - 1], 0}).x, end = texel({edges[i], 0}).x; x < end; ++x)
                values_[index(x, y)] *= -1;
    }
}

float Distances::depth() const { return values_.empty() ? 0 : -std::ranges::min(values_); }

}  // namespace argand::render
