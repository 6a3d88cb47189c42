#pragma once

#include <functional>
#include <span>

#include "argand/bullets/edges.hpp"
#include "argand/bullets/pool.hpp"
#include "argand/bullets/pool_shared.hpp"
#include "argand/bullets/pool_slice.hpp"
#include "argand/bullets/rows.hpp"
#include "argand/bullets/step_context.hpp"

namespace argand {

/// What the pass over some blocks leaves for the pool to do on one thread.
struct alignas(64) PassResults {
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
    std::vector<Contact> piercings;  ///< Of bodies that go on. One may be listed several times.
};

/// The bodies of one kind. Each has a record, in firing order, and a row among those that move by the same law.
/// Pool is its public view, and documents the members that the two share.
class PoolStore final : public Pool {
public:
    PoolStore(PoolKind kind, PoolShared& shared, std::size_t limit);

    [[nodiscard]] PoolKind kind() const { return kind_; }
    /// Calls `visit(record, pos, vel)` for each, oldest first. Unlike Pool's, it must change no body.
    template <class Visit>
    void for_each(Visit&& visit) const {
        show_all();
        PoolSlice(records_, rows_, 0, 1).for_each(visit);
    }
    /// The same for one page of records, once every row is awake.
    template <class Visit>
    void for_each_in_page(std::size_t page, Visit&& visit) const {
        PoolSlice(records_, rows_, 0, 1).for_each(visit, page, page + 1);
    }
    [[nodiscard]] std::size_t page_count() const { return records_.page_count(); }
    /// Whether any body has ever moved by a function of its author's.
    [[nodiscard]] bool has_paths() const { return has_paths_; }
    /// Whether any body has ever had its alpha, its scale or its type changed.
    [[nodiscard]] bool has_restyled() const { return has_restyled_; }
    /// If not, every body is clearable.
    [[nodiscard]] bool may_hold_unclearable() const { return has_unclearable_; }
    /// How many threads the pool is worth, within its world's limit.
    [[nodiscard]] std::size_t parts() const;
    /// Cuts the firing order into `parts()` slices, and calls `work(part, slice)` for them side by side. The looks
    /// of growing bodies may lag.
    void parallel_for_each(const std::function<void(std::size_t, const PoolSlice&)>& work) const;
    /// Brings every dozing row up to date, and stops rows from dozing for a while, because all are about
    /// to be read.
    void wake_all() const;
    /// The same, and brings every look up to date.
    void show_all() const {
        wake_all();
        if (has_growing_) update_looks();
    }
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

    [[nodiscard]] Ref ref(const Record& record) const {
        Ref own{record.id, 0, kind_};
        if (record.alive()) own.hint = slot_of(record);
        return own;
    }
    const Record& operator[](Slot slot) const { return records_[slot]; }
    /// The record, with its look brought up to date.
    [[nodiscard]] const Record& shown(Slot slot) const;
    [[nodiscard]] cmplx pos(Slot slot) const { return pos(records_[slot]); }
    [[nodiscard]] cmplx pos(const Record& record) const { return rows_.state(record.row).get(Block::pos); }
    [[nodiscard]] cmplx vel(const Record& record) const { return rows_.state(record.row).get(Block::vel); }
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
    [[nodiscard]] Hitbox hitbox(const Record& record) const { return type(record).hitbox.scaled(scale(record)); }
    [[nodiscard]] const TypeEntry& type(const Record& record) const { return shared_->types[record.look.type]; }
    [[nodiscard]] Site site(const Record& record) const { return shared_->sites[record.site]; }
    [[nodiscard]] bool harmful(const Record& record) const {
        return (rows_.tag(record.row) & (tag::harmless | tag::unborn)) == 0 && !is_faint(record);
    }
    [[nodiscard]] double alpha(const Record& record) const {
        return (record.look.flags & Look::faded) == 0 ? 1 : faded_alpha(slot_of(record));
    }
    [[nodiscard]] bool is_faint(const Record& record) const { return alpha(record) < min_harmful_alpha; }
    /// The present value of `look.scale`, which lags in a body that is growing until the body is shown.
    [[nodiscard]] float scale(const Record& record) const {
        return record.growing == 0 ? record.look.scale : grown_scale(record, slot_of(record));
    }
    /// The same two, for a body that is known to be faded, or growing.
    [[nodiscard]] double faded_alpha(Slot slot) const {
        const Tweens& own = records_.tweens(slot);
        return own.alpha.at(own.own_frame(shared_->frame));
    }
    [[nodiscard]] float grown_scale(const Record& record, Slot slot) const {
        const Tweens& own = records_.tweens(slot);
        return static_cast<float>(type(record).type->scale * own.scale.at(own.own_frame(shared_->frame)));
    }
    /// Null if it has none.
    [[nodiscard]] const Attributes* attributes_if_any(const Record& record) const {
        const ColdState* const cold = cold_if_any(record);
        return cold != nullptr && cold->attributes != Record::none ? &shared_->attributes[cold->attributes] : nullptr;
    }
    [[nodiscard]] bool is_stopped(const Record& record) const {
        const Pause* const pause = pause_if_any(record);
        return pause != nullptr && pause->stopped_at != never;
    }
    [[nodiscard]] bool is_frozen(const Record& record) const {
        const Pause* const pause = pause_if_any(record);
        return pause != nullptr && pause->frozen;
    }
    [[nodiscard]] bool is_seen(const Record& record) const { return type(record).seen; }
    /// The motion that it has, or will have once it is no longer paused.
    [[nodiscard]] Motion motion(Slot slot) const;
    [[nodiscard]] Move move(Slot slot) const;
    /// Whether its motion or its steps may yet bring it within `margin` of the field.
    [[nodiscard]] bool may_return(Slot slot, double margin) const;

    [[nodiscard]] std::span<const Ref> touching() const { return shared_->expose_player(), results_.touching; }
    [[nodiscard]] std::span<const Ref> grazed() const { return shared_->expose_player(), results_.grazed; }
    [[nodiscard]] std::span<const Contact> contacts() const { return results_.contacts; }
    [[nodiscard]] std::span<const Contact> piercings() const { return results_.piercings; }
    [[nodiscard]] std::span<const Vanished> vanished() const { return vanished_; }

    /// The shot's group and task are left to the caller.
    Slot add(const Shot& shot, cmplx pos, Site site);
    void kill(Slot slot);
    void clear();
    void clear_clearable();
    void set_move(Slot slot, const Move& move, Site site);
    /// The same as `set_move` with a linear move, and quicker.
    void set_straight(Slot slot, cmplx vel, Site site);
    void set_steps(Slot slot, const Steps& steps, Site site);
    void set_speed(Slot slot, double speed, Site site);
    void set_dir(Slot slot, cmplx dir, Site site);
    void set_pos(Slot slot, cmplx pos, Site site);
    void move_to(Slot slot, cmplx pos, Site site);
    void set_color(Slot slot, Color color) {
        records_[slot].look.color = color;
        if (kind_ == PoolKind::actors) cold(slot).recolored = true;
    }
    void set_steered(Slot slot, bool steered) {
        records_[slot].steered = steered;
        rows_.tag(records_[slot].row) |= tag::needs_update;
    }
    void set_type(Slot slot, const BulletType& type, Site site);
    void set_scale(Slot slot, double scale, Site site);
    void set_alpha(Slot slot, double alpha, Site site);
    void set_facing(Slot slot, cmplx dir, Site site);
    void set_harmful(Slot slot, bool harmful);
    void set_clearable(Slot slot, bool clearable) {
        records_[slot].clearable = clearable;
        has_unclearable_ = has_unclearable_ || !clearable;
    }
    void detach(Slot slot);
    void freeze(Slot slot);
    void thaw(Slot slot);
    /// Like `freeze` and `thaw`, and apart from them. Its spin and its delay stop too, and it is not culled meanwhile.
    void stop_time(Slot slot, int last_frame);
    void resume_time(Slot slot);
    /// These are made now if it has none.
    ColdState& cold(Slot slot);
    Attributes& attributes(Slot slot);

    /// Forgets what happened on the last frame, and now and then compacts its storage.
    void begin_frame();
    /// Moves, collides and removes.
    Touches step(const StepContext& context);
    /// Before that, and once the Anchors have looked ahead: the step that a body is about to take, if no edge is in its
    /// way. It starts where the body is, unless that is about to jump with its parent.
    [[nodiscard]] Leg next_step(Slot slot) const;
    /// The same, with any bounce or wrap.
    [[nodiscard]] SplitStep next_legs(Slot slot) const;
    void drop_lost_anchors();

private:
    friend class BodyUpdate;
    friend class BlockPass;
    friend class Collisions;

    /// Where a body's parts lie, looked up once. It holds until a row of that block is moved.
    struct BodyAccess {
        Slot slot;
        Record& record;
        Block& block;
        std::uint32_t row;
        ColdState* cold;
        BodyExtent extent;  ///< At least the body's own.
    };

    [[nodiscard]] BodyAccess access(Slot slot) {
        Record& record = records_[slot];
        Block& block = rows_.block(record.row);
        return {slot, record, block, record.row % block_rows, cold_if_any(record), {block.bucket.size, block.reach}};
    }
    /// Calls `visit(item)` for each, having asked the memory for its body. A record leads to its row and its ColdState,
    /// so that takes two stages.
    template <class Item>
    [[gnu::always_inline]] void visit_bodies(std::span<const Item> items, auto slot_in, auto visit) const {
        constexpr std::size_t lead = 6;
        const bool fetches = size_ >= scattered_rows_beyond_the_cache;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (fetches && i + 2 * lead < items.size()) {
                __builtin_prefetch(&records_[std::invoke(slot_in, items[i + 2 * lead])]);
                if (const Record& soon = records_[std::invoke(slot_in, items[i + lead])]; soon.alive()) {
                    rows_.fetch(soon.row);
                    if (const ColdState* const cold = cold_if_any(soon))
                        __builtin_prefetch(cold), __builtin_prefetch(&cold->watched);
                }
            }
            visit(items[i]);
        }
    }
    [[nodiscard]] Slot slot_of(const Record& record) const { return rows_.tag(record.row) & tag::slot; }
    [[nodiscard]] Ref ref(Slot slot) const { return {records_[slot].id, slot, kind_}; }
    [[nodiscard]] ColdState* cold_if_any(const Record& record) const {
        return record.cold == Record::none ? nullptr : &shared_->cold_states[record.cold];
    }
    [[nodiscard]] Pause* pause_of(const ColdState* cold) const {
        return cold != nullptr && cold->pause != Record::none ? &shared_->pauses[cold->pause] : nullptr;
    }
    [[nodiscard]] Pause* pause_if_any(const Record& record) const { return pause_of(cold_if_any(record)); }
    [[nodiscard]] Motion motion(const BodyAccess& access) const {
        const Pause* const pause = pause_of(access.cold);
        return pause != nullptr ? pause->motion : access.block.read(access.row);
    }

    [[nodiscard]] cmplx heading(const Record& record, cmplx vel) const;
    [[nodiscard, gnu::always_inline]] cmplx facing(const Record& record, cmplx step, double lead) const {
        const BulletType& own = type(record).type;
        const double squared = length_squared(step);
        const bool plain = (record.look.flags & Look::posed) == 0 && own->spin == 0 && !own->upright;
        return plain && squared > 1e-99 && squared < 1e99 ? step / std::sqrt(squared) : any_facing(record, step, lead);
    }
    [[nodiscard]] cmplx any_facing(const Record& record, cmplx step, double lead) const;
    [[nodiscard]] PoseOverride pose_of(const Record& record) const {
        const bool posed = (record.look.flags & Look::posed) != 0;
        return posed ? shared_->poses[cold_if_any(record)->pose] : PoseOverride{0, type(record).type->spin};
    }
    [[nodiscard]] Sweep spinning_sweep(const Record& record, const Leg& leg) const;
    [[nodiscard]] bool starts_harmful() const { return kind_ == PoolKind::bullets || kind_ == PoolKind::items; }
    [[nodiscard]] bool is_harmful_when_seen(const Record& record) const;
    [[nodiscard]] Motion steered(const Motion& motion, const Anchors* anchors) const;
    cmplx take_step(Motion& motion) const;
    [[nodiscard]] Motion after_move_to(const ColdState& cold) const;
    [[nodiscard]] bool may_return(const Record& record, const Motion& motion, double margin) const;
    [[nodiscard]] bool may_grow_into_view(const Record& record, Motion motion, const StepProgram::Line& line) const;
    [[nodiscard]] bool stays_in_block(const Record& record, Law law, cmplx vel) const;
    [[nodiscard]] int due(const ColdState& cold, const Motion& motion) const;

    void init_extras(Slot slot, const Shot& shot, const Motion& motion, const Steps& steps, Site site);
    Motion special_motion(const Move& move, cmplx pos, Site site);
    void follow(Slot slot, const Motion& motion);
    void set_motion(const BodyAccess& access, const Motion& motion);
    void place(const BodyAccess& access, const Motion& motion);
    /// Puts its row where it now belongs, with the motion that it has.
    void update_bucket(const BodyAccess& access) { set_motion(access, motion(access)); }
    void restyle(BodyAccess& access, const TypeEntry& type);
    PoseOverride& pose_override(Slot slot);
    /// Made now if it has none.
    Tweens& tweens(Slot slot);
    void fade(Slot slot, double alpha, int duration);
    /// The caller must then place its row.
    void grow(BodyAccess& access, double scale, int duration, Site site);
    /// Writes the present scale of a body that is growing into its look.
    void update_look(Slot slot, Record& record) const;
    void update_looks() const;
    Pause& pause(Slot slot);
    void stop_following(ColdState* cold, Motion& motion) const;
    void orphan(ColdState* cold, Motion& motion) const;
    void remove(Slot slot);
    void release_cold(Slot slot);
    void note_vanishing(const Record& record);
    [[noreturn]] void refuse_birth(Site site) const;

    void pass_over_blocks(const StepContext& context);
    void pass_in_parallel(const StepContext& context);
    void refuse_blank_bodies();
    void meet_edges(const StepContext& context);
    void stop_at_targets();

    PoolKind kind_;
    PoolShared* shared_;
    std::size_t limit_;
    std::uint64_t born_before_frame_ = 0;
    cmplx player_was_{};
    double player_pace_ = 0;  // Its longest step of late.
    mutable int last_read_whole_ = 0;
    mutable int looks_updated_ = 0;  // The last frame on which they all were.
    mutable bool has_growing_ = false;
    bool has_unclearable_ = false;
    bool has_paths_ = false;
    bool has_restyled_ = false;
    mutable Records records_;
    Rows rows_{records_, shared_->kernels};
    PassResults results_;
    std::vector<PassResults> results_by_part_;
    std::vector<Vanished> vanished_;
    std::vector<Ref> blank_;  // Harmful with nothing to show, unless a task has seen to it by the next step.
};

/// Every Pool is the view of a PoolStore.
[[nodiscard]] inline const PoolStore& store_of(const Pool& pool) { return static_cast<const PoolStore&>(pool); }

}  // namespace argand
