packs: {24: {9: 9, 10: 10, J: 2, Q: 3, K: 4, A: 11}}
usual: {deck: 24}
rounds: 1000
