#include "argand/bulletml/steering.hpp"

namespace argand::bulletml {
namespace {

// Rounding errors in a Move grow with time, so one is renewed at least this often.
constexpr int max_move_frames = 120;

// A change of speed during a turn gives v(n) = (s + n ds) r^n. So does a spring with r as its double root.
Move spiral(cmplx pos, cmplx first, cmplx second, cmplx turn) {
    const cmplx retention = turn * turn;
    const cmplx attraction = (1 - turn) * (1 - turn);
    return {first, second - (retention - attraction) * first, retention, attraction, pos};
}

}  // namespace

void Ramps::apply(Steering& steering, int frame) const {
    if (frame <= direction.end) steering.direction = direction.at(frame);
    if (frame <= speed.end) steering.speed = speed.at(frame);
    if (drift && frame <= drift->x.end) steering.drift.real(drift->x.at(frame));
    if (drift && frame <= drift->y.end) steering.drift.imag(drift->y.at(frame));
}

Move Ramps::move(const Steering& steering, cmplx pos, int frame) const {
    const double turning = direction.slope(frame);
    const double thrust = speed.slope(frame);
    const cmplx ahead = heading(steering.direction);
    const cmplx velocity = ahead * steering.speed + steering.drift;
    if (turning == 0) return move_accelerated(velocity, ahead * thrust + (drift ? drift->slope(frame) : 0));
    const cmplx turn = rotation(turning);
    if (thrust == 0) return {velocity, steering.drift * (1 - turn), turn};
    return spiral(pos, velocity, ahead * turn * (steering.speed + thrust), turn);
}

int Ramps::last_even_frame(int frame) const {
    const auto end_of = [frame](const Ramp& ramp) { return ramp.end > frame ? ramp.end : never; };
    int last = std::min(frame + max_move_frames, std::min(end_of(direction), end_of(speed)));
    if (drift) last = std::min(last, std::min(end_of(drift->x), end_of(drift->y)));
    return speed.to == 0 && speed.end > frame ? std::min(last, speed.end - 2) : last;
}

}  // namespace argand::bulletml
