#include "argand/world/time_stop.hpp"

#include "argand/bullets/timing.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

void TimeStop::stop_for(int duration) { until_ = later(state_->frame(), duration); }

void TimeStop::after_tasks() { on_ = state_->frame() < until_; }

void TimeStop::stop_newcomers() {}

}  // namespace argand
