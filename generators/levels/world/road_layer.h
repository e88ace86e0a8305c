#pragma once

#include "generators/levels/world/site_layer.h"

namespace undercroft {

/// The third layer: which sites are joined, and by what way. It reads the relief and the sites.
///
/// Two sites are neighbours if no third is nearer to both than they are to each other: the
/// relative neighbourhood graph, which needs to look no further than its longest link.
class RoadLayer {
public:
    static constexpr double longest_link_m = 760;

    /// A road as it is seen from one of its ends.
    struct Branch {
        Site to;
        std::shared_ptr<const Road> road;
    };

    /// Both must outlive it.
    RoadLayer(const Relief& relief, const SiteLayer& sites) : relief_(relief), sites_(sites) {}

    /// At least those that cross an area, in an order that does not depend on the area.
    [[nodiscard]] std::vector<std::shared_ptr<const Road>> within(const WideRect& area) const;

    [[nodiscard]] std::vector<Branch> from(const Site& site) const;

private:
    using Pair = std::pair<std::uint64_t, std::uint64_t>;

    /// Calls `visit(a, b)` for the links whose roads could cross an area. `a` has the lower id.
    template <typename Visit>
    void for_each_link(const WideRect& area, Visit visit) const;

    [[nodiscard]] std::shared_ptr<const std::vector<Site>> neighbours_of(const Site& site) const;
    [[nodiscard]] std::shared_ptr<const Road> draft(const Site& a, const Site& b) const;

    /// Null if there is no way, or if it would run into the bridge of a road that ranks before it.
    [[nodiscard]] std::shared_ptr<const Road> between(const Site& a, const Site& b) const;
    [[nodiscard]] bool hits_a_bridge(const Road& road) const;

    const Relief& relief_;
    const SiteLayer& sites_;
    LruCache<std::uint64_t, std::vector<Site>> neighbours_{512};
    LruCache<Pair, Road> drafts_{512};
    LruCache<Pair, bool> fouls_{512};
};

}  // namespace undercroft
