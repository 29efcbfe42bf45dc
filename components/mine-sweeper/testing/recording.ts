/** A 4 × 3 game with mines at (0, 0) and (2, 3): an open, a flag, a slip off the board, a chord and the last opens. */
export const RECORDING = `RawVF_Version: Rev6
Width: 4
Height: 3
Mines: 2
Marks: Off
Board:
*000
0000
000*
Events:
-0.120 lc 1 1 (8 8)
0.000 mv 2 2 (20 20)
0.000 lr 2 2 (24 24)
0.000 start
0.100 rc 1 1 (8 8)
0.150 rr 1 1 (8 8)
0.200 lc 4 3 (56 40)
0.250 lr (90 40)
0.300 lc 2 2 (24 24)
0.320 rc 2 2 (24 24)
0.400 rr 2 2 (24 24)
0.420 lr 2 2 (24 24)
`;

export const RECORDED_BOARD = '*...\n....\n...*\n';
