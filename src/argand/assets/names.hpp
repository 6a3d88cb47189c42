#pragma once

#include "argand/base/asset_name.hpp"

namespace argand {

using BackdropName = AssetName<struct BackdropAsset>;
using MusicName = AssetName<struct MusicAsset>;

}  // namespace argand
