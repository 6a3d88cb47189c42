#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "argand/assets/sprite_path.hpp"
#include "argand/render/view.hpp"

namespace argand::render {

using art::Path;

/// The smallest rectangle that holds a path.
[[nodiscard]] Rect bounds_of(const Path& path);

/// Texels laid over a rectangle of the plane.
struct Grid {
    Extent size;
    glm::vec2 corner;
    float density;  ///< Texels to a unit.

    [[nodiscard]] glm::vec2 place(int x, int y) const { return corner + (glm::vec2(x, y) + 0.5F) / density; }
};

/// How far a path is from each texel near it. Distances stop growing at `reach`.
class Distances {
public:
    Distances(const Grid& grid, const Path& path, float reach);

    /// Makes the distances negative inside the path, by the even-odd rule.
    void mark_inside(const Path& path);

    /// How far the deepest texel lies inside.
    [[nodiscard]] float depth() const;

    /// Calls `visit(x, y, distance)` for each texel that is within reach or inside.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int y = first_.y; y < end_.y; ++y)
            for (int x = first_.x; x < end_.x; ++x)
                if (const float distance = values_[index(x, y)]; distance < reach_) visit(x, y, distance);
    }

private:
    [[nodiscard]] glm::ivec2 texel(glm::vec2 place) const;
    [[nodiscard]] std::size_t index(int x, int y) const {
        return Extent{end_.x - first_.x, end_.y - first_.y}.index(x - first_.x, y - first_.y);
    }
    void add_edge(glm::vec2 from, glm::vec2 to);

    Grid grid_;
    float reach_;
    glm::ivec2 first_;
    glm::ivec2 end_;
    std::vector<float> values_;
};

}  // namespace argand::render
