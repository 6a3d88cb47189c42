#pragma once

#include <map>
#include <string>

#include "argand/assets/backdrop.hpp"
#include "argand/platform/file_reading.hpp"
#include "argand/render/shader.hpp"
#include "argand/render/surface.hpp"

namespace argand::render {

/// Paints the GLSL functions of backdrops.
class SceneryPainter {
public:
    /// What a function is painted for.
    struct Setting {
        Point field;
        Rect shown;  ///< The part of the field that the surface shows.
        double seconds;
        Motif motif;
    };

    /// Fills in `glsl` and `still` from the asset's file as it is now, if it has one. A bad file is an Error.
    void load(BackdropAsset& asset);

    /// Covers the bound surface. A function that does not compile is an Error, with its file and line if it has a file.
    void paint(const Surface& surface, const Setting& setting, BackdropName name, const BackdropAsset& asset,
               double opacity);

private:
    struct File {
        FileStamp stamp;
        std::string glsl;
    };

    [[nodiscard]] const Shader& compiled(BackdropName name, const BackdropAsset& asset, Point field);

    std::map<std::string, File> files_;
    std::map<std::string, Shader> shaders_;  ///< By their source text.
};

/// A driver's log, with each of its ways to name a line of a shader replaced by "file:line:".
[[nodiscard]] std::string with_file_names(const std::string& log, const std::string& file);

}  // namespace argand::render
