name: turncard-training
channels: [conda-forge]
dependencies: [python=3.12, pytorch-cpu=2.10, py-opencv=4.13, numpy, pillow, onnx, resvg]
