// What the kernel asks of its host. `Host` in ../kernel.ts describes each.

export declare function critThresholdAt(attacks: i32, crits: i32, streak: i32): i32;
export declare function dealsCrit(lane: i32, draw: i32): bool;
export declare function applyDot(lane: i32, time: f64): void;
