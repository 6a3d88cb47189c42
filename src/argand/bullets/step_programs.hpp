#pragma once

#include <vector>

#include "argand/base/slab.hpp"
#include "argand/bullets/tables.hpp"

namespace argand {

/// Timed steps, checked and made ready to run. The bullets of a volley share one.
struct StepProgram {
    struct Line {
        Step step;
        cmplx rotation;       ///< The step's angle as a turn; for a gradual turn, one frame's worth.
        double sprite_reach;  ///< The largest that this line, or one that may follow it, gives the bullet; or 0.
        double scale;         ///< Likewise.
        std::uint8_t again;   ///< For a loop, the line to go back to.
        bool waits;           ///< Whether anything is to be done when it has finished.
        bool steers;          ///< Whether this line, or one that may follow it, can change the bullet's course.
    };

    std::vector<Line> lines;
    std::uint32_t users = 0;
};

class StepPrograms {
public:
    using Index = std::uint32_t;

    /// A program for `steps`, with one more user. Throws a Fault that names any bad step.
    Index acquire(const Steps& steps, TypeTable& types, Site site);
    void release(Index index) {
        if (--programs_[index].users == 0) programs_.release(index);
    }
    const StepProgram& operator[](Index index) const { return programs_[index]; }

private:
    Slab<StepProgram, 16> programs_;
    std::array<Index, 8> recent_{};
    std::size_t made_ = 0;
};

}  // namespace argand
