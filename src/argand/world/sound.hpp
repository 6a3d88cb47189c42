#pragma once

#include "argand/base/asset_name.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

/// A sound, and the place that it comes from. Sounds never change a run.
struct Cue {
    SoundName sound;
    cmplx pos;
};

}  // namespace argand
