#pragma once

#include <functional>
#include <span>

#include "argand/bullets/commons.hpp"
#include "argand/bullets/edges.hpp"
#include "argand/bullets/rows.hpp"
#include "argand/bullets/stretch.hpp"
#include "argand/bullets/surroundings.hpp"

namespace argand {

/// A body that went on this frame other than by leaving the field.
struct Vanished {
    std::complex<float> pos;
    std::complex<float> vel;
    Look look;
};

/// What the pass over some blocks leaves for the pool to do on one thread.
struct alignas(64) Findings {
    struct Step {
        Slot slot;
        cmplx step;
    };

    std::vector<Step> at_edges;  ///< They may have to bounce or wrap, and have met nothing yet.
    std::vector<Slot> culled;    ///< Their rows are gone already.
    std::vector<Slot> due;       ///< They need more than their kernel.
    std::vector<Ref> touching;
    std::vector<Ref> grazed;
    std::vector<Contact> contacts;
};

/// The bodies of one realm. Each has a record, in firing order, and a row among those that move by the same law.
class Pool {
public:
    Pool(Realm realm, Commons& commons, std::size_t limit);
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    [[nodiscard]] std::size_t size() const { return size_; }
    /// How many there have ever been, and so the next id.
    [[nodiscard]] std::uint64_t born() const { return born_; }
    /// Calls `visit(record, pos, vel)` for each, oldest first.
    template <class Visit>
    void for_each(Visit&& visit) const {
        wake_all();
        Stretch(records_, rows_, 0, 1).for_each(visit);
    }
    /// Whether any body has ever moved by a function of its author's.
    [[nodiscard]] bool has_paths() const { return has_paths_; }
    /// How many threads the pool is worth, within its world's limit.
    [[nodiscard]] std::size_t parts() const;
    /// Cuts the firing order into `parts()` stretches, and calls `work(part, stretch)` for them side by side.
    void survey(const std::function<void(std::size_t, const Stretch&)>& work) const;
    /// Wakes every row, and keeps them awake for a while, because all are about to be read.
    void wake_all() const;
    /// How many are dozing: see Block.
    [[nodiscard]] std::size_t dozing() const;
    /// Whether the body is alive; if so, its hint becomes its slot.
    bool find(Ref& ref) const { return records_.find(ref); }
    /// The oldest body that `admits(record)` among those younger than `after`, or among all if that is nobody.
    template <class Admits>
    [[nodiscard]] Ref next_after(Ref after, Admits admits) const {
        const Slot slot = records_.next_after(after, admits);
        return slot == Records::nowhere ? Ref{} : ref(slot);
    }

    const Record& operator[](Slot slot) const { return records_[slot]; }
    [[nodiscard]] cmplx pos(Slot slot) const { return pos(records_[slot]); }
    [[nodiscard]] cmplx pos(const Record& record) const { return rows_.state(record.row).get(Block::pos); }
    [[nodiscard]] cmplx vel(const Record& record) const { return rows_.state(record.row).get(Block::vel); }
    /// The unit direction in which it moves, or last moved.
    [[nodiscard]] cmplx heading(const Record& record) const;
    /// The unit direction in which its sprite and hitbox point, `lead` frames from now. Unless it is `Look::posed`,
    /// that is its heading (1 for an upright type), turned by its type's spin times its age.
    [[nodiscard]] cmplx facing(const Record& record, double lead = 0) const {
        return facing(record, vel(record), lead);
    }
    /// The passage of its hitbox along a leg of this frame's step. Only its spin turns it on the way: any other turn
    /// happens between two steps, and is a jump.
    [[nodiscard, gnu::always_inline]] Sweep sweep(const Record& record, const Leg& leg) const {
        const Hitbox shape = hitbox(record);
        if (!shape.is_round() && pose_of(record).spin != 0) return spinning_sweep(record, leg);
        const cmplx dir = shape.is_round() ? 1 : facing(record, leg.vel, 0);
        return {shape, {leg.from, dir}, {leg.to, dir}, 0, leg.start, leg.end};
    }
    /// About its position, at its scale, before it is turned to its facing.
    [[nodiscard]] Hitbox hitbox(const Record& record) const { return type(record).hitbox.scaled(record.look.scale); }
    [[nodiscard]] const TypeEntry& type(const Record& record) const { return commons_->types[record.look.type]; }
    /// The line that fired it.
    [[nodiscard]] Site site(const Record& record) const { return commons_->sites[record.site]; }
    [[nodiscard]] bool harmful(const Record& record) const {
        return (rows_.tag(record.row) & (tag::harmless | tag::unborn)) == 0;
    }
    [[nodiscard]] bool is_frozen(const Record& record) const {
        const Pause* const pause = pause_if_any(record);
        return pause != nullptr && pause->frozen;
    }
    [[nodiscard]] bool is_seen(const Record& record) const { return type(record).type->sprite.art != Art::none; }
    /// The motion that it has, or will have once it is no longer paused.
    [[nodiscard]] Motion motion(Slot slot) const;
    /// Whether its motion or its steps may yet bring it within `margin` of the field.
    [[nodiscard]] bool may_return(Slot slot, double margin) const;

    // What happened on this frame, in firing order. The bodies that are named may have died since.
    [[nodiscard]] std::span<const Ref> touching() const { return commons_->expose_player(), found_.touching; }
    [[nodiscard]] std::span<const Ref> grazed() const { return commons_->expose_player(), found_.grazed; }
    [[nodiscard]] std::span<const Contact> contacts() const { return found_.contacts; }
    /// For effects: when more than 8,192 are cleared at once, it holds a sample.
    [[nodiscard]] std::span<const Vanished> vanished() const { return vanished_; }

    /// The shot's group and task are left to the caller.
    Slot add(const Shot& shot, cmplx pos, Site site);
    void kill(Slot slot);
    void clear();
    void set_move(Slot slot, const Move& move, Site site);
    /// The same as `set_move` with a linear move, and quicker.
    void set_straight(Slot slot, cmplx vel, Site site);
    void set_steps(Slot slot, const Steps& steps, Site site);
    void set_pos(Slot slot, cmplx pos, Site site);
    void set_color(Slot slot, Color color) {
        records_[slot].look.color = color;
        if (realm_ == Realm::actors) extra(slot).recolored = true;
    }
    void set_steered(Slot slot, bool steered) {
        records_[slot].steered = steered;
        rows_.tag(records_[slot].row) |= tag::attended;
    }
    void set_type(Slot slot, const BulletType& type, Site site);
    void set_scale(Slot slot, double scale, Site site);
    void set_facing(Slot slot, cmplx dir, Site site);
    void set_harmful(Slot slot, bool harmful);
    void detach(Slot slot);
    /// From now on, what it follows may be culled.
    void stop_holding_anchor(Slot slot) { commons_->anchors.stop_holding(extra(slot)); }
    void freeze(Slot slot);
    void thaw(Slot slot);
    /// Its Extra, made now if it has none.
    Extra& extra(Slot slot);

    /// Forgets what happened on the last frame, and now and then squeezes out the dead.
    void begin_frame();
    /// Moves, collides and removes.
    Touches step(const Surroundings& around);
    /// Before that, and once the Anchors have looked ahead: the step that a body is about to take, if no edge is in its
    /// way. It starts where the body is, unless that is about to jump with its parent.
    [[nodiscard]] Leg next_step(Slot slot) const;
    /// The same, with any bounce or wrap.
    [[nodiscard]] SplitStep next_legs(Slot slot) const;
    void let_go_of_lost_anchors();

private:
    friend class Attendant;
    friend class BlockPass;
    friend class Collisions;

    /// Where a body's parts lie, looked up once. It holds until a row of that block is moved.
    struct Seat {
        Slot slot;
        Record& record;
        Block& block;
        std::uint32_t row;
        Extra* extra;
        Bulk bulk;  ///< At least the body's own.
    };

    [[nodiscard]] Seat seat(Slot slot) {
        Record& record = records_[slot];
        Block& block = rows_.block(record.row);
        return {slot, record, block, record.row % block_rows, extra_if_any(record), {block.bucket.size, block.reach}};
    }
    /// Calls `visit(item)` for each, having asked the memory for its body. A record leads to its row and its Extra, so
    /// that takes two stages.
    template <class Item>
    [[gnu::always_inline]] void visit_bodies(std::span<const Item> items, auto slot_of, auto visit) const {
        constexpr std::size_t lead = 6;
        const bool fetches = size_ >= scattered_rows_beyond_the_cache;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (fetches && i + 2 * lead < items.size()) {
                __builtin_prefetch(&records_[std::invoke(slot_of, items[i + 2 * lead])]);
                if (const Record& soon = records_[std::invoke(slot_of, items[i + lead])]; soon.alive()) {
                    rows_.fetch(soon.row);
                    if (const Extra* const extra = extra_if_any(soon))
                        __builtin_prefetch(extra), __builtin_prefetch(&extra->watched);
                }
            }
            visit(items[i]);
        }
    }
    [[nodiscard]] Ref ref(Slot slot) const { return {records_[slot].id, slot, realm_}; }
    [[nodiscard]] Extra* extra_if_any(const Record& record) const {
        return record.extra == Record::none ? nullptr : &commons_->extras[record.extra];
    }
    [[nodiscard]] Pause* pause_of(const Extra* extra) const {
        return extra != nullptr && extra->pause != Record::none ? &commons_->pauses[extra->pause] : nullptr;
    }
    [[nodiscard]] Pause* pause_if_any(const Record& record) const { return pause_of(extra_if_any(record)); }
    [[nodiscard]] Motion motion(const Seat& seat) const {
        const Pause* const pause = pause_of(seat.extra);
        return pause != nullptr ? pause->motion : seat.block.read(seat.row);
    }

    [[nodiscard]] cmplx heading(const Record& record, cmplx vel) const;
    [[nodiscard, gnu::always_inline]] cmplx facing(const Record& record, cmplx step, double lead) const {
        const BulletType& own = type(record).type;
        const double squared = length_squared(step);
        const bool usual = (record.look.flags & Look::posed) == 0 && own->spin == 0 && !own->upright;
        return usual && squared > 1e-99 && squared < 1e99 ? step / std::sqrt(squared) : any_facing(record, step, lead);
    }
    [[nodiscard]] cmplx any_facing(const Record& record, cmplx step, double lead) const;
    [[nodiscard]] OwnPose pose_of(const Record& record) const {
        const bool posed = (record.look.flags & Look::posed) != 0;
        return posed ? commons_->poses[extra_if_any(record)->pose] : OwnPose{0, type(record).type->spin};
    }
    [[nodiscard]] Sweep spinning_sweep(const Record& record, const Leg& leg) const;
    [[nodiscard]] bool starts_harmful() const { return realm_ == Realm::bullets || realm_ == Realm::items; }
    [[nodiscard]] bool is_harmful_when_seen(const Record& record) const;
    [[nodiscard]] Motion steered(const Motion& motion, const Anchors* anchors) const;
    cmplx take_step(Motion& motion) const;
    [[nodiscard]] bool may_return(const Record& record, const Motion& motion, double margin) const;
    [[nodiscard]] bool may_grow_into_view(const Record& record, Motion motion, double sprite_reach) const;
    [[nodiscard]] bool stays_in_block(const Record& record, Law law, cmplx vel) const;
    [[nodiscard]] int due(const Extra& extra, const Motion& motion) const;

    void furnish(Slot slot, const Shot& shot, const Motion& motion, const Steps& steps, Site site);
    Motion special_motion(const Move& move, cmplx pos, Site site);
    void follow(Slot slot, const Motion& motion);
    void set_motion(const Seat& seat, const Motion& motion);
    void place(const Seat& seat, const Motion& motion);
    /// Puts its row where it now belongs, with the motion that it has.
    void reseat(const Seat& seat) { set_motion(seat, motion(seat)); }
    void restyle(Seat& seat, const TypeEntry& type);
    OwnPose& own_pose(Slot slot);
    Pause& pause(Slot slot);
    void let_go(Extra* extra, Motion& motion) const;
    void orphan(Extra* extra, Motion& motion) const;
    void remove(Slot slot);
    void release_extra(Slot slot);
    void note_vanishing(const Record& record);
    [[noreturn]] void refuse_birth(Site site) const;

    void pass_over_blocks(const Surroundings& around);
    void pass_in_parallel(const Surroundings& around);
    void refuse_blank_bodies();
    void meet_edges(const Surroundings& around);
    void stop_at_targets();

    Realm realm_;
    Commons* commons_;
    std::size_t limit_;
    std::size_t size_ = 0;
    std::uint64_t born_ = 0;
    std::uint64_t born_before_frame_ = 0;
    cmplx player_was_{};
    double player_pace_ = 0;  // Its longest step of late.
    mutable int last_looked_at_ = 0;
    bool has_paths_ = false;
    Records records_;
    Rows rows_{records_, commons_->kernels};
    Findings found_;
    std::vector<Findings> found_by_part_;
    std::vector<Vanished> vanished_;
    std::vector<Ref> blank_;  // Harmful with nothing to show, unless a task has seen to it by the next step.
};

}  // namespace argand
