#pragma once

#include <optional>
#include <span>

#include "argand/analysis/trace.hpp"

namespace argand {

/// How a mark is drawn.
struct Pen {
    Color color = colors::white;
    double width = 1;  ///< Of the outline; 0 fills the shape instead.
    double opacity = 1;
};

/// A vector picture of a field. Places and shapes are in the field's units. So are the widths of pens and the radii of
/// markers on a field of about a screen's size; on a much larger or smaller one they scale, to look the same.
class Svg {
public:
    explicit Svg(cmplx field);

    /// Widens the view to take in a point, which otherwise ends at the field's edge.
    void show(cmplx point);
    /// `tip` appears when a viewer hovers over the mark.
    void line(std::span<const cmplx> points, Pen pen, std::string_view tip = {});
    void shape(const Hitbox& shape, Pose pose, Pen pen, std::string_view tip = {});
    /// A line whose width is in the field's units on any field.
    void band(std::span<const cmplx> points, Pen pen, std::string_view tip = {});
    void marker(cmplx centre, double radius, Pen pen, std::string_view tip = {});
    /// Adds a line of text under the picture.
    void caption(std::string_view text, Color color = colors::white);

    /// The file's text, at `scale` pixels a unit, or else at a size that suits a screen.
    [[nodiscard]] std::string text(std::optional<double> scale = std::nullopt) const;

private:
    [[nodiscard]] double scaled(double size) const;
    [[nodiscard]] Pen scaled(Pen pen) const { return {pen.color, scaled(pen.width), pen.opacity}; }
    void circle(cmplx centre, double radius, Pen pen, std::string_view tip);
    void add(std::string_view element, std::string_view attributes, Pen pen, std::string_view tip);

    cmplx field_;
    std::string marks_;
    std::vector<std::pair<std::string, Color>> captions_;
    cmplx min_{};  // The corners of the view.
    cmplx max_;
};

/// Draws each bullet or laser at the size of what hits, in its own colour and alpha.
void draw_bullets(Svg& svg, std::span<const Sample> samples, double opacity = 1);
/// Draws the path of each bullet of a trace.
void draw_paths(Svg& svg, const Trace& trace, double opacity = 0.5);
/// Draws the lasers of a frame, and the player.
void draw_scene(Svg& svg, const Trace& trace, int frame);

/// The text of a picture of a whole trace: every path, under the bullets and lasers of its last frame.
[[nodiscard]] std::string trajectories_svg(const Trace& trace, double scale = 1);

}  // namespace argand
