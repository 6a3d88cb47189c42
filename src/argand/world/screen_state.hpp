#pragma once

namespace argand {

/// What a pattern has asked of its Screen. It is no part of a run's hash.
struct ScreenState {};

}  // namespace argand
