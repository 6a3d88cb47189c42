#include "argand/render/instance.hpp"

#include <algorithm>

namespace argand::render {

void Instance::face(Point way) {
    const float half_turns = std::arg(std::complex<float>(way)) * std::numbers::inv_pi_v<float>;
    look.layer = static_cast<std::int16_t>(static_cast<int>(half_turns * 32768));
    look.flags |= posed;
}

void Instance::dim(double factor) {
    if ((look.flags & faded) == 0) fade(1);
    look.flags |= faded;
    look.birth = (look.birth & ~255) | static_cast<int>(factor * (look.birth & 255));
}

void Instance::set_birth(int frame) {
    const auto with_opacity = static_cast<int>(static_cast<unsigned>(frame) << 8) | (look.birth & 255);
    look.birth = (look.flags & faded) != 0 ? with_opacity : frame;
}

void Batch::add(std::span<const Instance> instances) {
    keep(std::copy(instances.begin(), instances.end(), room_for(instances.size())));
}

// Raw memory, so that room which is never used is never touched.
void Batch::grow(std::size_t needed) {
    capacity_ = 2 * needed;
    auto* const larger = static_cast<Instance*>(::operator new(capacity_ * sizeof(Instance)));
    std::copy_n(first_.get(), size_, larger);
    first_.reset(larger);
}

}  // namespace argand::render
