#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "generators/indoor/dressing/placed.h"

namespace undercroft {

/// Keeps a dressed room that lies in several chunks until the last of them has taken it, so that it
/// is dressed once. It only saves work: what is not in it is dressed again, with the same result.
class BorderRooms {
public:
    using Pieces = std::shared_ptr<const std::vector<Placed>>;

    /// `chunks` is how many the room lies in. Any thread may call this.
    template <typename Dress>
    Pieces take(Seed room, int chunks, Dress dress) {
        if (const std::lock_guard lock(mutex_); kept_.contains(room.bits())) {
            return use(room);
        }
        Pieces pieces = std::make_shared<const std::vector<Placed>>(dress());

        const std::lock_guard lock(mutex_);
        kept_.try_emplace(room.bits(), Kept{std::move(pieces), chunks});
        return use(room);
    }

private:
    struct Kept {
        Pieces pieces;
        int uses_left;
    };

    Pieces use(Seed room) {
        const auto found = kept_.find(room.bits());
        Pieces pieces = found->second.pieces;
        if (--found->second.uses_left == 0) {
            kept_.erase(found);
        }
        return pieces;
    }

    std::mutex mutex_;
    std::map<std::uint64_t, Kept> kept_;
};

}  // namespace undercroft
