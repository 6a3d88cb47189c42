#pragma once

#include <string_view>
#include <tuple>
#include <type_traits>

#include "argand/base/count.hpp"
#include "argand/math/field.hpp"
#include "argand/math/random.hpp"
#include "argand/world/difficulty.hpp"
#include "argand/world/laser.hpp"
#include "argand/world/laser_selection.hpp"
#include "argand/world/player_handle.hpp"
#include "argand/world/screen.hpp"
#include "argand/world/selection.hpp"
#include "argand/world/sound.hpp"
#include "argand/world/task_form.hpp"

namespace argand {

/// A task's way to the world, with the emitter that it fires from. Pass it by value.
class Context {
public:
    explicit Context(Body emitter) : emitter_(emitter) {}

    /// What this context fires from. The pattern's own emitter is an unseen actor, and takes any Move.
    [[nodiscard]] const Body& emitter() const& { return emitter_; }
    [[nodiscard]] Body emitter() const&& { return emitter_; }
    /// A context that fires from another body.
    [[nodiscard]] Context from(Body emitter) const { return Context({world(), emitter.ref()}); }
    [[nodiscard]] cmplx pos(Site site = {}) const { return emitter_.pos(site); }
    [[nodiscard]] Player player() const { return Player(world()); }
    /// How the field is shown. Nothing about it changes a run.
    [[nodiscard]] Screen screen() const { return Screen(world()); }
    /// The unit direction to the player, from the emitter or from a point; straight down when they coincide.
    [[nodiscard]] cmplx aim(Site site = {}) const { return aim(pos(site)); }
    [[nodiscard]] cmplx aim(cmplx from) const { return direction(from, player().pos()); }
    [[nodiscard]] int frame() const;
    /// The field runs from 0 at its top left corner to this at its bottom right.
    [[nodiscard]] cmplx field_size() const;
    [[nodiscard]] cmplx field_centre() const { return field_size() / 2; }
    /// Whether `point` lies on the field or within `margin` of it.
    [[nodiscard]] bool on_field(cmplx point, double margin = 0) const {
        return within_field(field_size(), point, margin);
    }
    /// The running task's own stream of random numbers.
    [[nodiscard]] Rng& rng() const;

    [[nodiscard]] Difficulty difficulty() const;
    template <class A, class B, class C, class D>
    [[nodiscard]] auto by_difficulty(A easy, B normal, C hard, D lunatic) const {
        using Value = std::common_type_t<A, B, C, D>;
        const Value values[] = {Value(easy), Value(normal), Value(hard), Value(lunatic)};
        return values[static_cast<int>(difficulty())];
    }
    /// A number that users can set. It is whole if all three arguments are.
    template <class A, class B, class C>
    [[nodiscard]] auto param(std::string_view name, A default_value, B min, C max, Site site = {}) const {
        using Value = std::common_type_t<A, B, C>;
        return static_cast<Value>(declare(name, std::is_integral_v<Value>, static_cast<double>(default_value),
                                          static_cast<double>(min), static_cast<double>(max), site));
    }
    /// A place on the field that users can drag, or set as `name.x` and `name.y`. A default that is off the field is
    /// brought onto it.
    [[nodiscard]] cmplx point(std::string_view name, cmplx default_value, Site site = {}) const;

    Bullet fire(const Shot& shot, Site site = {}) const;
    /// A shot of the player's side. It never touches the player, and targets with `Stops::shots` stop it.
    Body shoot(const Shot& shot, Site site = {}) const;
    Laser laser(const ShapedLaser& laser, Site site = {}) const;
    Laser beam(const Beam& beam, Site site = {}) const;
    Laser loose_laser(const LooseLaser& laser, Site site = {}) const;
    Laser curved_laser(const CurvedLaser& laser, Site site = {}) const;
    /// A harmless body to fire from or to hang bullets on, such as one of the type `actors::unseen`.
    Actor actor(const Shot& shot, Site site = {}) const;
    /// An actor that stops what touches its type's hitbox: bullets, unless it is told otherwise.
    Target target(const Shot& shot, Stops stops = Stops::bullets, Site site = {}) const;
    Target target(const Shot& shot, Site site) const { return target(shot, Stops::bullets, site); }
    /// A target that fills everything below the line at height `y`.
    Target ground(double y, Site site = {}) const;
    void sound(SoundName sound, Site site = {}) const;
    void sound(SoundName sound, cmplx pos, Site site = {}) const;

    /// Every bullet.
    [[nodiscard]] Selection bullets() const { return {world(), PoolKind::bullets}; }
    /// Every shot of the player.
    [[nodiscard]] Selection shots() const { return {world(), PoolKind::shots}; }
    [[nodiscard]] Selection within(cmplx centre, double radius, Site site = {}) const {
        return bullets().within(centre, radius, site);
    }
    /// Every laser, or those of a group.
    [[nodiscard]] LaserSelection lasers(GroupId group = GroupId::none) const { return {world(), group}; }
    /// A new group; or the one group with this name, by which tests can select its bullets too.
    [[nodiscard]] Group group(std::string_view name = {}, Site site = {}) const;
    /// Cancels every bullet and laser that is clearable.
    void clear() const;
    /// For the next `duration` frames every bullet and laser stands still, with its steps and its tasks; so do those
    /// that are fired meanwhile. They still hit. A later call takes the place of this one, so 0 lets time go on.
    void stop_time(double duration, Site site = {}) const ARGAND_WHOLE(duration);

    /// Starts `f(context, args...)` at once, beside the running task and as its child. `f` and the arguments are
    /// kept alive.
    template <class Function, class... Args>
    TaskHandle spawn(Function&& f, Args&&... args) const ARGAND_OUTLIVES_CALLER(Function, Args...);
    /// This finds an author's `wall` or `fan` beside Argand's function of that name.
    template <class... Params, class... Args>
    TaskHandle spawn(Task (&f)(Context, Params...), Args&&... args) const ARGAND_OUTLIVES_CALLER(Args...) {
        return spawn(&f, std::forward<Args>(args)...);
    }
    /// Starts `f(context, args...)` as a task that outlives the caller and this emitter, until the end of its phase.
    /// It fires from where this emitter is, or last was.
    template <class Function, class... Args>
    TaskHandle spawn_detached(Function&& f, Args&&... args) const ARGAND_OUTLIVES_CALLER(Function, Args...);
    /// `co_await ctx.race(f, g)` runs both until one ends, and cancels the other. It gives true when `f` won.
    template <class First, class Second>
    detail::RaceOf<First, Second> race(First&& f, Second&& g) const;
    /// `co_await ctx.at_most(n, f, args...)` runs a task and cancels it, with its children, after n frames. It gives
    /// true when the task ended in time.
    template <class Function, class... Args>
    detail::RaceOf<Function, Args...> at_most(Duration limit, Function&& f, Args&&... args) const;
    [[nodiscard]] Event event() const;

    /// For rules and tools that are built on the engine; patterns need nothing from it.
    [[nodiscard]] World& world() const { return emitter_.world(); }

private:
    double declare(std::string_view name, bool whole, double default_value, double min, double max, Site site) const;
    [[nodiscard]] Actor detached_emitter() const;
    TaskHandle start(std::unique_ptr<Closure> closure) const;
    Race between(TaskHandle first, TaskHandle second) const;
    TaskHandle start_timer(Duration limit) const;

    Body emitter_;
};

namespace detail {

template <bool with_body, class Function, class... Args>
class Call final : public Closure {
public:
    template <class F, class... A>
    Call(Context context, F&& f, A&&... args)
        : context_(context), f_(std::forward<F>(f)), args_(std::forward<A>(args)...) {}

    Task start() override {
        return std::apply(
            [this](Args&... args) -> Task {
                constexpr TaskForm form = task_form<with_body, Function, Args...>();
                if constexpr (form == TaskForm::with_body)
                    return f_(context_, context_.emitter(), args...);
                else if constexpr (form == TaskForm::with_references)
                    return f_(context_, args...);
                else
                    return f_(context_, std::move(args)...);
            },
            args_);
    }

private:
    Context context_;
    [[no_unique_address]] Function f_;
    [[no_unique_address]] std::tuple<Args...> args_;
};

template <bool with_body, class Function, class... Args>
std::unique_ptr<Closure> call(Context context, Function&& f, Args&&... args) {
    if constexpr (gives_task<with_body, std::decay_t<Function>, std::decay_t<Args>...>())
        return std::unique_ptr<Closure>(new Call<with_body, std::decay_t<Function>, std::decay_t<Args>...>(
            context, std::forward<Function>(f), std::forward<Args>(args)...));
    else
        return reject_call<with_body, std::decay_t<Function>, std::decay_t<Args>...>(), nullptr;
}

}  // namespace detail

template <class Function, class... Args>
TaskHandle Context::spawn(Function&& f, Args&&... args) const {
    return start(detail::call<false>(*this, std::forward<Function>(f), std::forward<Args>(args)...));
}

template <class Function, class... Args>
TaskHandle Context::spawn_detached(Function&& f, Args&&... args) const {
    const Actor emitter = detached_emitter();
    return emitter.bind(detail::call<false>(Context(emitter), std::forward<Function>(f), std::forward<Args>(args)...));
}

template <class First, class Second>
detail::RaceOf<First, Second> Context::race(First&& f, Second&& g) const {
    const TaskHandle first = start(detail::call<false>(*this, std::forward<First>(f)));
    return between(first, first.alive() ? start(detail::call<false>(*this, std::forward<Second>(g))) : TaskHandle());
}

template <class Function, class... Args>
detail::RaceOf<Function, Args...> Context::at_most(Duration limit, Function&& f, Args&&... args) const {
    const TaskHandle timer = start_timer(limit);
    return between(start(detail::call<false>(*this, std::forward<Function>(f), std::forward<Args>(args)...)), timer);
}

template <class Function, class... Args>
TaskHandle Body::spawn(Function&& f, Args&&... args) const {
    return bind(detail::call<true>(Context(*this), std::forward<Function>(f), std::forward<Args>(args)...));
}

}  // namespace argand
