#include "argand/assets/backdrop.hpp"
#include "argand/assets/stock_art/glsl.hpp"

namespace argand::art {
namespace {

[[maybe_unused]] const BackdropName stock_backdrops[] = {
    add_asset("plane", BackdropAsset{.glsl = plane_glsl, .still = true}),
    add_asset("roses", BackdropAsset{.glsl = roses_glsl}),
    add_asset("tide", BackdropAsset{.glsl = tide_glsl, .motif = {{0.04F, 0.20F, 0.30F}, {0.09F, 0.07F, 0.34F}, 16, 1}}),
    add_asset("lattice",
              BackdropAsset{.glsl = lattice_glsl, .motif = {{0.05F, 0.24F, 0.13F}, {0.02F, 0.13F, 0.21F}, 6, 0}}),
    add_asset("nebula", BackdropAsset{.glsl = nebula_glsl}),
    add_asset("spell", BackdropAsset{.glsl = spell_glsl}),
};

}  // namespace
}  // namespace argand::art
