#pragma once

// Runs BulletML files as tasks: docs/bulletml.rst.

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "argand/bulletml/limits.hpp"
#include "argand/world/context.hpp"

namespace argand::bulletml {

struct Program;

/// How a bullet appears and hits. BulletML itself says nothing of either.
struct Look {
    TypeRef type;
    Color color;
};

struct Options {
    /// `$rank`. Unless it is given, it is the parameter "rank", which follows the difficulty.
    std::optional<double> rank{};
    /// Pins `$rand`. Unless it is given, the parameter "rand" may pin it; else it draws from the task's stream.
    std::optional<double> rand{};
    /// Every bullet joins this group.
    GroupId group = GroupId::none;
    /// Asked once for each `<bullet>` element, with its label or "". The type must outlive the bullets.
    Look (*dress)(std::string_view label, Look stock) = nullptr;
    Budget budget{};
};

/// A compiled BulletML file. Call it like any task; copies are cheap, and may run in several worlds at once.
///
///     const bulletml::Script rockets = bulletml::load_beside("rockets.xml");
///     co_await rockets(ctx, {.rank = 0.8});
class Script {
public:
    explicit Script(std::shared_ptr<const Program> program) : program_(std::move(program)) {}

    /// Runs the top actions from the context's emitter. The task returns when their last wait and change are over,
    /// and takes at least a frame. Its bullets follow their own actions to the end, even if it is cancelled.
    Task operator()(Context ctx, Options options = {}) const;

    /// What is legal but surely not meant, each as "file:line: cause": no top action, or an element that is left out.
    [[nodiscard]] const std::vector<std::string>& warnings() const;

private:
    std::shared_ptr<const Program> program_;
};

/// Compiles a file. Bad input is an Error that gives the file, the line and the cause.
[[nodiscard]] Script load(std::string_view path);
/// The same, with a relative path taken from the folder of the source file that calls it.
[[nodiscard]] Script load_beside(std::string_view path, Site site = {});
/// Compiles the bytes of a file. Messages and bullets give `name` as their file.
[[nodiscard]] Script parse(std::string_view bytes, std::string_view name = "BulletML");

}  // namespace argand::bulletml
