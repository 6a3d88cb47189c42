#pragma once

#include "argand/base/digest.hpp"
#include "argand/bullets/step_context.hpp"
#include "argand/world/lasers.hpp"

namespace argand {

struct WorldState;

/// A world's lasers. Each has an unseen actor for its head, so it moves as any body does.
class LaserStore final : public Lasers {
public:
    explicit LaserStore(WorldState& state) : state_(&state) {}

    Laser add(const ShapedLaser& laser, Body emitter, Site site);
    Laser add(const Beam& beam, Body emitter, Site site);
    Laser add(const LooseLaser& laser, Body emitter, Site site);
    Laser add(const CurvedLaser& laser, Body emitter, Site site);
    void kill_all();
    void kill_clearable();
    /// The same as `all`, for the simulation: it does not count as a look at the player.
    [[nodiscard]] std::span<const LaserState> states() const { return lasers_; }
    /// How many there have ever been, and so the next id.
    [[nodiscard]] std::uint64_t made() const { return made_; }
    /// Whether any laser has ever had a shape of its author's.
    [[nodiscard]] bool has_shapes() const { return has_shapes_; }

private:
    friend class Body;
    friend class Laser;
    friend class Lasers;
    friend struct WorldState;

    template <class Descriptor>
    LaserState& make(const Descriptor& laser, LaserState::Kind kind, const Shot& head, Body emitter, Site site);
    template <class Standing>
    LaserState& stand(const Standing& laser, LaserState::Kind kind, Body emitter, Site site);
    template <class Flying>
    Laser launch(const Flying& laser, LaserState::Kind kind, double length, Body emitter, Site site);
    void count_nodes(std::size_t more, Site site);

    [[nodiscard]] LaserState* find(std::uint64_t id);
    /// The laser whose head this body is, if any.
    [[nodiscard]] LaserState* led_by(Ref body);
    void set_harmful(LaserState& laser, bool harmful) const;
    void set_alpha(LaserState& laser, double alpha, Site site) const;
    void set_width(LaserState& laser, double width, Site site) const;
    void set_scale(LaserState& laser, double scale, Site site) const;
    /// Takes what steps or writes may have changed in its head: its alpha, its scale, and whether it is clearable.
    void take_from_head(LaserState& laser) const;
    void take_from(const Record& head, LaserState& laser) const;
    void take_look(LaserState& laser, const Record& head) const;
    void kill(LaserState& laser);
    void end(LaserState& laser);

    // The world's frame.
    void before_motion();
    void note_freezing(LaserState& laser, bool root_is_frozen) const;
    /// Follows the heads, which have moved, and meets the player.
    Touches step(const StepContext& context);
    double step(LaserState& laser, const StepContext& context, std::span<const Sweep> walls);
    void count_touches(LaserState& laser, const StepContext& context, std::span<const Sweep> walls);
    [[nodiscard]] bool is_over(LaserState& laser) const;
    [[nodiscard]] bool has_left_for_good(LaserState& laser) const;
    /// Shows what the tasks have done to the lasers and their heads.
    void after_tasks();
    void show_head(LaserState& laser);
    void drop_ended();
    void add_to(Digest& digest) const;

    WorldState* state_;
    std::vector<LaserState> lasers_;
    std::uint64_t made_ = 0;
    std::size_t node_count_ = 0;
    Touches touches_;
    bool any_ended_ = false;
    bool has_shapes_ = false;
    bool stepping_ = false;  // So any code of the author's that runs is a shape.
};

}  // namespace argand
