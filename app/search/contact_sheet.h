#pragma once

#include <span>

#include "app/search/seed_study.h"

namespace undercroft {

class ThreadPool;

constexpr std::size_t max_sheet_seeds = 400;

/// The seeds' plans in rows, each with its seed and its metrics, under a heading.
Image draw_contact_sheet(const SeedStudy& study, const Query& query,
                         std::span<const SeedResult> specimens, const std::string& heading,
                         ThreadPool& workers);

}  // namespace undercroft
