#pragma once

#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace argand::audio {

/// What any thread has to tell the player. Nothing is told twice.
class NoticeList {
public:
    /// `The music "a.ogg" is empty.`
    void add(std::string_view kind, std::string_view name, std::string_view predicate) {
        std::string notice = "The ";
        notice.append(kind).append(" \"").append(name).append("\" ").append(predicate).append(".");
        const std::scoped_lock lock(mutex_);
        if (known_.insert(notice).second) untold_.push_back(notice);
    }

    [[nodiscard]] std::vector<std::string> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(untold_, {});
    }

private:
    std::mutex mutex_;
    std::set<std::string> known_;
    std::vector<std::string> untold_;
};

}  // namespace argand::audio
