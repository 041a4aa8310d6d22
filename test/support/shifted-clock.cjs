// Preloaded into a process, it moves that process's calendar by SHIFT_CLOCK_MS. Time still passes at its own pace.
const shiftMs = Number(process.env.SHIFT_CLOCK_MS);
const realNow = Date.now;
Date.now = () => realNow() + shiftMs;
