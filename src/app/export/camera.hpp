#pragma once

#include "app/export/footage.hpp"
#include "argand/render/gl_window.hpp"
#include "argand/render/renderer.hpp"

namespace argand::app {

/// How footage is to look.
struct Framing {
    double scale = 1;
    std::optional<BackdropName> scenery;  ///< In place of the footage's own. The empty name is black.
    bool ship = true;
    bool glow = true;
    bool text = true;  ///< Dialogue, cut-ins and captions.
    int trails = 0;    ///< Frames of each path to show behind its bullet.
};

/// The scale that was asked for. Otherwise 1, unless `count` pictures of the field would then be huge, or tiny.
[[nodiscard]] double picture_scale(std::optional<double> asked, cmplx field, int count = 1);

/// Of the whole field.
[[nodiscard]] render::Extent picture_size(cmplx field, double scale);

/// Draws footage to images, with no display.
class Camera {
public:
    Camera(Footage& footage, const Framing& framing);

    [[nodiscard]] render::Extent size() const { return surface_.size(); }
    [[nodiscard]] cmplx field() const { return footage_.field(); }

    /// The field at `time`, in frames, which need not be whole. A caption goes in its top left corner.
    [[nodiscard]] render::Image shoot(double time, std::string_view caption = {});

private:
    [[nodiscard]] render::Backdrop backdrop(double lead) const;
    [[nodiscard]] render::Canvas text(double lead) const;
    void fill(int frame);
    void draw_ground(int frame, const render::SceneScreen& screen);
    void draw_trails(int frame, const render::SceneScreen& screen);

    Footage& footage_;
    Framing framing_;
    render::GlWindow window_{{.size = {16, 16}, .hidden = true}};
    render::Renderer renderer_;
    render::Surface surface_;
    render::View view_;
    render::Scene scene_;
};

}  // namespace argand::app
