#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "argand/bullets/record.hpp"
#include "argand/bullets/ref.hpp"

namespace argand {

/// A world's own copy of a type that it has used.
struct TypeInfo {
    BulletType type;
    Hitbox hitbox;      ///< About the pivot, at scale 1.
    std::string sheet;  ///< The path of its PNG file, if it has one.
};

/// A body that went on this frame other than by leaving the field.
struct Vanished {
    std::complex<float> pos;
    std::complex<float> vel;
    Look look;
    float alpha = 1;
};

/// A read-only view of a world's bodies of one kind. To change one, make a handle: `Body(world, pool.ref(record))`.
/// A reference to a Record holds until the world's next step.
class Pool {
public:
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    [[nodiscard]] std::size_t size() const { return size_; }
    /// How many there have ever been, and so the next id.
    [[nodiscard]] std::uint64_t born() const { return born_; }

    /// Calls `visit(record, pos, vel)` for each, oldest first. It may kill, change and fire bodies; those that it fires
    /// are not visited.
    template <class Visit>
    void for_each(Visit&& visit) const;

    [[nodiscard]] Ref ref(const Record& record) const;
    /// Null once that body is gone.
    [[nodiscard]] const Record* find(Ref ref) const;
    /// The oldest body that is younger than `ref`, which then names it; or null. `Ref{}` comes before all.
    [[nodiscard]] const Record* next(Ref& ref) const;

    [[nodiscard]] cmplx pos(const Record& record) const;
    [[nodiscard]] cmplx vel(const Record& record) const;
    /// The unit direction in which it moves, or last moved.
    [[nodiscard]] cmplx heading(const Record& record) const;
    /// The unit direction in which its sprite and hitbox point, `lead` frames from now.
    [[nodiscard]] cmplx facing(const Record& record, double lead = 0) const;
    /// About its position, at its scale, before it is turned to its facing.
    [[nodiscard]] Hitbox hitbox(const Record& record) const { return type(record).hitbox.scaled(record.look.scale); }
    [[nodiscard]] const TypeInfo& type(const Record& record) const { return *(*types_)[record.look.type]; }
    /// From 0 to 1. It is 1 unless the body is `Look::faded`.
    [[nodiscard]] double alpha(const Record& record) const;
    /// The line that fired it.
    [[nodiscard]] Site site(const Record& record) const;
    [[nodiscard]] bool harmful(const Record& record) const;

    // What happened on this frame, in firing order. The bodies that are named may have died since.
    [[nodiscard]] std::span<const Ref> touching() const;
    [[nodiscard]] std::span<const Ref> grazed() const;
    /// For effects: when more than 8,192 are cleared at once, it holds a sample.
    [[nodiscard]] std::span<const Vanished> vanished() const;

protected:
    explicit Pool(const std::vector<const TypeInfo*>& types) : types_(&types) {}
    ~Pool() = default;

    std::size_t size_ = 0;
    std::uint64_t born_ = 0;
    std::uint64_t edits_ = 0;  // Counts the calls that may have removed a body or changed its motion.

private:
    /// `for_each` copies some bodies at a time, so that the loop over them can be inlined.
    struct Batch {
        struct Entry {
            const Record* record;
            double x, y, dx, dy;
        };
        std::size_t next = 0;
        std::size_t size = 0;
        std::array<Entry, 256> entries;
    };
    /// False once there are no more with ids below `end`.
    bool read(Batch& batch, std::uint64_t end) const;
    /// False if the body has died.
    bool refresh(Batch::Entry& entry) const;

    const std::vector<const TypeInfo*>* types_;
};

template <class Visit>
void Pool::for_each(Visit&& visit) const {
    Batch batch;
    for (const std::uint64_t end = born_; read(batch, end);) {
        const std::uint64_t edits = edits_;
        for (Batch::Entry& body : std::span(batch.entries.data(), batch.size))
            if (edits_ == edits || refresh(body)) visit(*body.record, cmplx(body.x, body.y), cmplx(body.dx, body.dy));
    }
}

}  // namespace argand
