#pragma once

#include <array>
#include <initializer_list>

#include "argand/render/gl_object.hpp"

namespace argand::render {

/// A piece of GLSL, and what to call it in an error.
struct Source {
    const char* name;
    const char* text;
};

/// A linked GL program. Each stage is common.glsl followed by its sources.
/// A failure is an Error with the driver, its version and its log.
class Shader {
public:
    Shader(Source vertex, std::initializer_list<Source> fragment);

    void use() const;

    /// These set a uniform of the shader in use.
    void set(const char* name, int value) const;
    void set(const char* name, double value) const;
    void set(const char* name, Point value) const;
    void set(const char* name, Extent value) const;
    void set(const char* name, Rect value) const;
    void set(const char* name, const Warp& value) const;  ///< A mat3x2.
    void set(const char* name, const std::array<float, 3>& value) const;

private:
    GlObject program_{GlKind::program};
};

}  // namespace argand::render
