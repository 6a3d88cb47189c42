#pragma once

#include <optional>
#include <string>

#include "argand/replay/session.hpp"

namespace argand::app {

[[nodiscard]] inline std::optional<std::string> describe_divergence(const Session& session) {
    if (!session.divergence()) return std::nullopt;
    return "the run differs from the recording at frame " + std::to_string(*session.divergence());
}

/// A replay whose patterns are loaded, ready to be watched.
class ReplayPlayback {
public:
    virtual ~ReplayPlayback() = default;

    /// As the Session's.
    virtual void advance() = 0;
    virtual void seek(int frame) = 0;
    [[nodiscard]] virtual const Replay& replay() = 0;
    [[nodiscard]] virtual const Session& session() const = 0;

    /// Whether a pattern is known not to be the one that was recorded.
    [[nodiscard]] virtual bool has_changed() const = 0;
    /// As `describe_divergence`, and then why, if that is known.
    [[nodiscard]] virtual std::optional<std::string> divergence() const = 0;
};

/// Plays back with the very patterns that were recorded.
class SessionPlayback final : public ReplayPlayback {
public:
    explicit SessionPlayback(Session session) : session_(std::move(session)) {}

    void advance() override { session_.advance(); }
    void seek(int frame) override { session_.seek(frame); }
    [[nodiscard]] const Replay& replay() override { return session_.replay(); }
    [[nodiscard]] const Session& session() const override { return session_; }
    [[nodiscard]] bool has_changed() const override { return false; }
    [[nodiscard]] std::optional<std::string> divergence() const override { return describe_divergence(session_); }

private:
    Session session_;
};

}  // namespace argand::app
